//! Reviews chess and xiangqi games: mistakes, accuracy and test suites.
