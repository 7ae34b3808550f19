//! Counts move sequences on many threads or machines, with checkpoints.
