//! The search's numbers, one line each. Scores are centipawns; reductions are 1/1024 of a ply.

/// A number of the search, as a tuner sees it.
#[derive(Clone, Copy, Debug)]
#[doc(hidden)]
pub struct Tunable {
    pub name: &'static str,
    pub value: i32,
    pub min: i32,
    pub max: i32,
}

macro_rules! tunables {
    ($($name:ident: $chess:literal, $xiangqi:literal, $min:literal..=$max:literal;)*) => {
        #[derive(Clone, Copy, Debug)]
        pub struct Params {
            $(pub(crate) $name: i32,)*
        }

        impl Params {
            pub(crate) const CHESS: Self = Self { $($name: $chess,)* };
            pub(crate) const XIANGQI: Self = Self { $($name: $xiangqi,)* };

            pub(crate) fn tunables(&self) -> Vec<Tunable> {
                vec![$(Tunable { name: stringify!($name), value: self.$name, min: $min, max: $max },)*]
            }

            pub(crate) fn set(&mut self, name: &str, value: i32) {
                $(if name == stringify!($name) {
                    self.$name = value.clamp($min, $max);
                })*
            }
        }
    };
}

tunables! {
    //                            chess  xiangqi  range
    aspiration_depth:             4,     4,       1..=127;
    aspiration_margin:            18,    18,      5..=100;

    razoring_margin:              300,   300,     50..=9000;
    razoring_growth:              250,   250,     50..=600;
    reverse_futility_depth:       8,     8,       0..=16;
    reverse_futility_margin:      80,    80,      20..=200;
    null_move_depth:              3,     3,       1..=127;
    null_move_reduction:          4,     4,       2..=6;
    null_move_depth_divisor:      3,     3,       2..=8;
    null_move_eval_divisor:       256,   256,     64..=512;
    null_move_verified_depth:     14,    14,      6..=127;
    probcut_depth:                5,     5,       5..=127;
    probcut_margin:               220,   220,     80..=500;
    internal_reduction_depth:     4,     4,       2..=127;
    hindsight_reduction:          3,     3,       1..=127;

    late_move_base:               3,     3,       1..=200;
    futility_depth:               9,     9,       0..=16;
    futility_base:                150,   150,     0..=400;
    futility_margin:              100,   100,     30..=300;
    history_pruning_depth:        5,     5,       0..=10;
    history_pruning_margin:       2500,  2500,    500..=8000;
    quiet_exchange_margin:        30,    30,      5..=200;
    noisy_exchange_margin:        95,    95,      20..=400;
    good_capture_history_divisor: 64,    64,      16..=1024;
    quiescence_futility_margin:   180,   180,     0..=9000;

    singular_depth:               6,     6,       4..=127;
    singular_margin_per_16_plies: 20,    20,      4..=64;
    double_extension_margin:      24,    24,      0..=9000;
    triple_extension_margin:      128,   128,     0..=9000;

    reduction_base:               820,   820,     0..=2000;
    reduction_growth:             205,   205,     80..=400;
    reduction_noisy:              1100,  1100,    0..=3000;
    reduction_cut_node:           1024,  1024,    0..=3000;
    reduction_not_improving:      800,   800,     0..=2000;
    reduction_many_cutoffs:       900,   900,     0..=2000;
    reduction_noisy_table_move:   700,   700,     0..=2000;
    reduction_check:              1024,  1024,    0..=2000;
    reduction_pv:                 768,   768,     0..=2000;
    reduction_was_pv:             768,   768,     0..=2000;
    reduction_history_divisor:    12,    12,      4..=64;
    reduction_per_correction:     4,     4,       0..=16;
    deeper_margin:                64,    64,      10..=9000;

    history_slope:                300,   300,     50..=600;
    history_offset:               150,   150,     0..=300;
    history_cap:                  1800,  1800,    500..=4000;
    eval_change_bonus:            6,     6,       0..=20;
    correction_divisor:           128,   128,     32..=32000;
}
