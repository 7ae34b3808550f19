//! A game of chess or xiangqi against a person, for any interface.
