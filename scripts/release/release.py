#!/usr/bin/env python3
"""Build a release archive: release.py TARGET [FLAGS FOR CARGO].

It holds the binaries, the manual and every licence. It goes to target/dist, beside its checksum.
"""

import hashlib
import json
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parents[2]
BINARIES = ("twinrook-chess", "twinrook-xiangqi", "twinrook-lab")
LICENCE_PREFIXES = ("LICEN", "COPYING", "COPYRIGHT", "NOTICE", "UNLICENSE")


def cargo(*arguments: str) -> str:
    """Run cargo in the workspace, and return its output."""
    command = ["cargo", *arguments, "--locked"]
    return subprocess.check_output(command, cwd=ROOT, encoding="utf-8")


def notices(packages: list[dict[str, Any]], target: str) -> str:
    """Return the licence files of the other crates that the binaries link."""
    flags = ["--package=twinrook", "--edges=normal,no-proc-macro", "--prefix=none"]
    tree = cargo("tree", f"--target={target}", *flags)
    linked = {tuple(line.split()[:2]) for line in tree.splitlines()}
    sections = ["These crates are linked, beside Rust's standard library (MIT OR Apache-2.0)."]
    for package in packages:
        if package["source"] and (package["name"], f"v{package['version']}") in linked:
            sections.append("===== {name} {version}: {license} =====".format(**package))
            files = sorted(Path(package["manifest_path"]).parent.iterdir())
            sections += [
                path.read_text(encoding="utf-8")
                for path in files
                if path.is_file() and path.name.upper().startswith(LICENCE_PREFIXES)
            ]
    return "\n\n".join(sections)


def main() -> None:
    """Build and pack."""
    if not sys.argv[1:] or sys.argv[1].startswith("-"):
        sys.exit(__doc__)
    target, is_windows = sys.argv[1], "windows" in sys.argv[1]
    cargo("build", "--release", "--package=twinrook", f"--target={target}", *sys.argv[2:])
    metadata = json.loads(cargo("metadata", "--format-version=1", f"--filter-platform={target}"))
    packages, built = metadata["packages"], Path(metadata["target_directory"])
    version = next(package["version"] for package in packages if package["name"] == "twinrook")
    name = f"twinrook-{version}-{target}"

    with tempfile.TemporaryDirectory() as staging:
        folder = Path(staging, name)
        shutil.copytree(ROOT / "docs", folder / "docs")
        for file in "README.md", "LICENSE-MIT", "LICENSE-APACHE":
            shutil.copy(ROOT / file, folder)
        for binary in BINARIES:
            shutil.copy(built / target / "release" / (binary + ".exe" * is_windows), folder)
        (folder / "THIRD-PARTY.txt").write_text(notices(packages, target), encoding="utf-8")
        kind = "zip" if is_windows else "gztar"
        archive = Path(shutil.make_archive(str(built / "dist" / name), kind, staging, name))
    digest = hashlib.sha256(archive.read_bytes()).hexdigest()
    Path(f"{archive}.sha256").write_bytes(f"{digest}  {archive.name}\n".encode())
    print(archive)


if __name__ == "__main__":
    main()
