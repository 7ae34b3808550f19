//! Unpacking gzip and Zstandard, which are told by their magic numbers.

use std::io::{self, BufRead, BufReader, Cursor, Read};

use flate2::read::MultiGzDecoder;
use ruzstd::decoding::errors::{FrameDecoderError, ReadFrameHeaderError};
use ruzstd::decoding::{BlockDecodingStrategy, FrameDecoder};

use crate::FileError;

/// The contents of a file, unpacked if need be.
pub(crate) enum Unpacked<R> {
    Plain(Peeked<R>),
    Gzip(Box<MultiGzDecoder<Peeked<R>>>),
    Zstd(Box<ZstdFrames<Peeked<R>>>),
}

/// A reader whose first bytes were taken, and put back.
pub(crate) type Peeked<R> = io::Chain<Cursor<Vec<u8>>, R>;

/// Returns up to `count` bytes from the start, and a reader that still has them.
pub(crate) fn peek<R: Read>(mut input: R, count: usize) -> io::Result<(Vec<u8>, Peeked<R>)> {
    let mut start = Vec::new();
    input.by_ref().take(count as u64).read_to_end(&mut start)?;
    Ok((start.clone(), Cursor::new(start).chain(input)))
}

impl<R: Read> Unpacked<R> {
    pub(crate) fn new(input: R) -> Result<Self, FileError> {
        let (start, input) = peek(input, 6)?;
        Ok(match start[..] {
            [0x1f, 0x8b, ..] => Self::Gzip(Box::new(MultiGzDecoder::new(input))),
            [0x28, 0xb5, 0x2f, 0xfd, ..] | [0x50..=0x5f, 0x2a, 0x4d, 0x18, ..] => {
                let frames =
                    ZstdFrames { input: BufReader::new(input), frame: FrameDecoder::new() };
                Self::Zstd(Box::new(frames))
            }
            [b'P', b'K', 3, 4, ..] => return Err(FileError::Archive("zip")),
            [b'B', b'Z', b'h', b'1'..=b'9', ..] => return Err(FileError::Archive("bzip2")),
            [0xfd, b'7', b'z', b'X', b'Z', 0] => return Err(FileError::Archive("xz")),
            [b'7', b'z', 0xbc, 0xaf, ..] => return Err(FileError::Archive("7z")),
            [b'R', b'a', b'r', b'!', 0x1a, ..] => return Err(FileError::Archive("rar")),
            _ => Self::Plain(input),
        })
    }
}

impl<R: Read> Read for Unpacked<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let (format, read) = match self {
            Self::Plain(input) => return input.read(buffer),
            Self::Gzip(input) => ("gzip", input.read(buffer)),
            Self::Zstd(input) => ("zstd", input.read(buffer)),
        };
        read.map_err(|cause| {
            io::Error::new(cause.kind(), format!("the {format} data cannot be unpacked: {cause}"))
        })
    }
}

/// Every frame of a Zstandard file. ruzstd's own reader stops after one, but parallel compressors
/// write many, with skippable frames between them.
pub(crate) struct ZstdFrames<R> {
    input: BufReader<R>,
    frame: FrameDecoder,
}

impl<R: Read> Read for ZstdFrames<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let Self { input, frame } = self;
        while frame.can_collect() == 0 {
            if !frame.is_finished() {
                let one_block = BlockDecodingStrategy::UptoBlocks(1);
                frame.decode_blocks(&mut *input, one_block).map_err(io::Error::other)?;
                continue;
            }
            let checksum = frame.get_checksum_from_data();
            if checksum.is_some() && checksum != frame.get_calculated_checksum() {
                return Err(io::Error::other("its checksum is wrong"));
            }
            if input.fill_buf()?.is_empty() {
                return Ok(0);
            }
            match frame.reset(&mut *input) {
                Err(FrameDecoderError::ReadFrameHeaderError(ReadFrameHeaderError::SkipFrame {
                    length,
                    ..
                })) => drop(io::copy(&mut input.take(length.into()), &mut io::sink())?),
                started => started.map_err(io::Error::other)?,
            }
        }
        frame.read(buffer)
    }
}
