#!/usr/bin/env python3
"""Build the static site: the page, with both engines in WebAssembly.

It needs Rust's wasm32-unknown-unknown target (`rustup target add wasm32-unknown-unknown`).
"""

import argparse
import gzip
import hashlib
import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
TARGET = "wasm32-unknown-unknown"
# The deepest lines of a search need more stack than the usual megabyte.
RUSTFLAGS = "-C target-feature=+simd128 -C link-arg=-zstack-size=8388608"
MOST_COMPRESSED_BYTES = 6_000_000
MARKER = "offline.js"


def cargo(*arguments: str | Path) -> None:
    """Run a cargo command on the WebAssembly crate."""
    command, *rest = arguments
    flags = {f"CARGO_TARGET_{TARGET.upper().replace('-', '_')}_RUSTFLAGS": RUSTFLAGS}
    line = ["cargo", command, "--locked", "--package", "twinrook-web-wasm", *rest]
    if subprocess.run(line, cwd=ROOT, env=os.environ | flags, check=False).returncode:
        sys.exit("error: cargo failed")


def empty(site: Path) -> None:
    """Remove an earlier build, but nothing else."""
    if (site / MARKER).exists() and (site / "twinrook_bg.wasm").exists():
        shutil.rmtree(site)
    elif site.exists() and any(site.iterdir()):
        sys.exit(f"error: {site} is neither empty nor an earlier build of the site")


def list_for_offline_use(site: Path) -> None:
    """Tell the service worker every file, and a version that changes with any of them."""
    files = sorted(path for path in site.rglob("*") if path.is_file())
    version = hashlib.sha256(b"".join(path.read_bytes() for path in files)).hexdigest()[:16]
    names = ["./", *(path.relative_to(site).as_posix() for path in files if path.name != MARKER)]
    source = (site / MARKER).read_text(encoding="utf-8").replace('"VERSION"', f'"{version}"')
    source = source.replace("FILES = []", f"FILES = {json.dumps(names)}")
    (site / MARKER).write_text(source, encoding="utf-8")


def main() -> None:
    """Build the site, and check its size."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("site", type=Path, help="the folder to write")
    site = parser.parse_args().site.resolve()
    build = ROOT / "target" / "wasm"

    cargo("build", "--release", "--target", TARGET, "--target-dir", build)
    empty(site)
    module = build / TARGET / "release" / "twinrook_wasm.wasm"
    cargo("run", "--target-dir", build, "--features", "bind", "--example", "bind", module, site)
    for source in ("crates/web/page", "crates/web-wasm/site"):
        skipped = shutil.ignore_patterns("*.d.ts")
        shutil.copytree(ROOT / source, site, ignore=skipped, dirs_exist_ok=True)
    for licence in ROOT.glob("LICENSE-*"):
        shutil.copy(licence, site)
    list_for_offline_use(site)

    size = sum(len(gzip.compress(path.read_bytes())) for path in site.rglob("*") if path.is_file())
    print(f"{site}: {size / 1e6:.2f} MB with gzip")
    if size > MOST_COMPRESSED_BYTES:
        sys.exit(f"error: the site may have {MOST_COMPRESSED_BYTES / 1e6:.0f} MB")


if __name__ == "__main__":
    main()
