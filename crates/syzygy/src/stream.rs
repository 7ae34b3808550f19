//! A compressed run of values, from which any one can be read alone.
//!
//! The values lie in blocks of Huffman-coded symbols. A symbol is one value, or a pair of symbols.
//! A sparse index, with an entry at regular distances, says in which block to look.

use crate::bytes::{Cursor, array, u16_at, u32_at};

const IS_CONSTANT: u8 = 0x80;
/// The right half of a symbol whose left half is a value.
const NO_SYMBOL: usize = 0xfff;
const SPARSE_ENTRY_BYTES: usize = 6;

pub(crate) enum Stream {
    Constant(u8),
    Coded(Coded),
}

/// The fields that end in `_at` are places in the file.
#[derive(Default)]
pub(crate) struct Coded {
    span: u64,
    sparse_entries: usize,
    sparse_index_at: usize,
    /// A few more than there are blocks.
    block_lengths: usize,
    block_lengths_at: usize,
    blocks: usize,
    block_bytes: usize,
    blocks_at: usize,
    /// Shortest first.
    code_lengths: Vec<CodeLength>,
    symbols_at: usize,
    /// How many values each symbol stands for.
    symbol_sizes: Vec<u16>,
}

/// The codes that have one length are consecutive, and so are their symbols.
struct CodeLength {
    bits: u32,
    lowest_code: u64,
    lowest_symbol: usize,
}

/// The parts of all a file's streams come in this order.
#[derive(Clone, Copy)]
pub(crate) enum Section {
    SparseIndex,
    BlockLengths,
    Blocks,
}

impl Stream {
    /// Reads the flags and the description of a stream of `size` values.
    pub(crate) fn describe(header: &mut Cursor, size: u64) -> Option<(u8, Self)> {
        let flags = header.u8()?;
        if flags & IS_CONSTANT != 0 {
            return Some((flags, Self::Constant(header.u8()?)));
        }
        let mut power_of_two = || Some(1_usize << header.u8().filter(|&exponent| exponent < 31)?);
        let (block_bytes, span) = (power_of_two()?, power_of_two()? as u64);
        let (padding, blocks) = (usize::from(header.u8()?), header.u32()?);
        let code_lengths = code_lengths(header)?;
        let symbols = header.u16()?;
        let mut coded = Coded {
            span,
            sparse_entries: size.div_ceil(span).try_into().ok()?,
            block_lengths: blocks.checked_add(padding)?,
            blocks,
            block_bytes,
            code_lengths,
            symbols_at: header.skip(3 * symbols + symbols % 2)?,
            symbol_sizes: vec![0; symbols],
            ..Coded::default()
        };
        (0..symbols).try_for_each(|symbol| coded.measure(header.bytes, symbol, 0).map(drop))?;
        Some((flags, Self::Coded(coded)))
    }

    /// Claims this stream's part of a section, if the file is long enough.
    pub(crate) fn locate(&mut self, section: Section, file: &mut Cursor) -> Option<()> {
        let Self::Coded(coded) = self else { return Some(()) };
        match section {
            Section::SparseIndex => {
                coded.sparse_index_at =
                    file.skip(coded.sparse_entries.checked_mul(SPARSE_ENTRY_BYTES)?)?
            }
            Section::BlockLengths => {
                coded.block_lengths_at = file.skip(coded.block_lengths.checked_mul(2)?)?
            }
            Section::Blocks => {
                file.align(64);
                coded.blocks_at = file.skip(coded.blocks.checked_mul(coded.block_bytes)?)?;
            }
        }
        Some(())
    }

    pub(crate) fn value(&self, file: &[u8], index: u64) -> Option<usize> {
        match self {
            Self::Constant(value) => Some(usize::from(*value)),
            Self::Coded(coded) => {
                let (block, offset) = coded.find_block(file, index)?;
                let (symbol, offset) = coded.find_symbol(file, block, offset)?;
                coded.find_value(file, symbol, offset)
            }
        }
    }
}

fn code_lengths(header: &mut Cursor) -> Option<Vec<CodeLength>> {
    let (longest, shortest) =
        (header.u8().filter(|&bits| bits <= 56)?, header.u8().filter(|&bits| bits > 0)?);
    let length = |bits: u8| {
        Some(CodeLength { bits: bits.into(), lowest_code: 0, lowest_symbol: header.u16()? })
    };
    let mut lengths: Vec<_> = (shortest..=longest).map(length).collect::<Option<_>>()?;
    for index in (1..lengths.len()).rev() {
        let longer_codes =
            lengths[index - 1].lowest_symbol.checked_sub(lengths[index].lowest_symbol)?;
        lengths[index - 1].lowest_code = (lengths[index].lowest_code + longer_codes as u64) / 2;
    }
    Some(lengths)
}

impl Coded {
    fn halves(&self, file: &[u8], symbol: usize) -> Option<(usize, usize)> {
        let [low, middle, high] = array(file, self.symbols_at + 3 * symbol)?.map(usize::from);
        Some(((middle % 16) << 8 | low, high << 4 | middle >> 4))
    }

    /// No symbol has more than 256 values, so deeper nesting is a loop.
    fn measure(&mut self, file: &[u8], symbol: usize, nesting: usize) -> Option<u16> {
        if *self.symbol_sizes.get(symbol).filter(|_| nesting <= 256)? == 0 {
            self.symbol_sizes[symbol] = match self.halves(file, symbol)? {
                (_, NO_SYMBOL) => 1,
                (left, right) => self
                    .measure(file, left, nesting + 1)?
                    .checked_add(self.measure(file, right, nesting + 1)?)?,
            };
        }
        Some(self.symbol_sizes[symbol])
    }

    fn size(&self, symbol: usize) -> Option<usize> {
        self.symbol_sizes.get(symbol).map(|&size| size.into())
    }

    /// An entry of the sparse index gives the block and the offset of the value in the middle of its stretch.
    fn find_block(&self, file: &[u8], index: u64) -> Option<(usize, usize)> {
        let (entry, past) = (index / self.span, index % self.span);
        let at = self.sparse_index_at + SPARSE_ENTRY_BYTES * entry as usize;
        let mut block = u32_at(file, at)?;
        let mut offset = u16_at(file, at + 4)? as i64 + past as i64 - self.span as i64 / 2;
        let values_in = |block: usize| {
            u16_at(file, self.block_lengths_at + 2 * block)
                .filter(|_| block < self.block_lengths)
                .map(|length| length as i64 + 1)
        };
        while offset < 0 {
            block = block.checked_sub(1)?;
            offset += values_in(block)?;
        }
        while offset >= values_in(block)? {
            offset -= values_in(block)?;
            block += 1;
        }
        Some((block, offset as usize))
    }

    fn find_symbol(&self, file: &[u8], block: usize, mut offset: usize) -> Option<(usize, usize)> {
        let (block, mut bit) = (file.get(self.blocks_at + block * self.block_bytes..)?, 0);
        loop {
            let ahead = u64::from_be_bytes(array(block, bit / 8)?) << (bit % 8);
            let code = |length: &CodeLength| ahead >> (64 - length.bits);
            let length =
                self.code_lengths.iter().find(|length| code(length) >= length.lowest_code)?;
            let symbol = length.lowest_symbol + (code(length) - length.lowest_code) as usize;
            match offset.checked_sub(self.size(symbol)?) {
                Some(further) => (offset, bit) = (further, bit + length.bits as usize),
                None => return Some((symbol, offset)),
            }
        }
    }

    fn find_value(&self, file: &[u8], mut symbol: usize, mut offset: usize) -> Option<usize> {
        loop {
            let (left, right) = self.halves(file, symbol)?;
            if right == NO_SYMBOL {
                return Some(left);
            }
            (symbol, offset) = offset
                .checked_sub(self.size(left)?)
                .map_or((left, offset), |further| (right, further));
        }
    }
}
