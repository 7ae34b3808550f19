//! The search's numbers, one line each. Scores are centipawns; reductions are 1/1024 of a ply.

/// A number of the search, as a tuner sees it.
#[derive(Clone, Copy, Debug)]
#[expect(missing_docs, reason = "the fields of a spin option")]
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
    aspiration_margin:            24,    36,      5..=100;

    razoring_margin:              250,   220,     50..=9000;
    razoring_growth:              170,   210,     50..=600;
    reverse_futility_depth:       8,     8,       0..=16;
    reverse_futility_margin:      84,    82,      20..=200;
    reverse_futility_discount:    10,    24,      -100..=100;
    reverse_futility_improving:   87,    42,      0..=200;
    null_move_depth:              4,     3,       1..=127;
    null_move_reduction:          4,     4,       2..=6;
    null_move_depth_divisor:      3,     3,       2..=8;
    null_move_eval_divisor:       260,   260,     64..=512;
    null_move_verified_depth:     14,    14,      6..=127;
    probcut_depth:                5,     5,       5..=127;
    probcut_margin:               250,   260,     80..=500;
    internal_reduction_depth:     4,     4,       2..=127;
    hindsight_reduction:          3,     3,       1..=127;

    late_move_base:               5,     6,       1..=200;
    late_move_growth_16ths:       32,    27,      4..=64;
    futility_depth:               9,     9,       0..=16;
    futility_base:                40,    30,      0..=400;
    futility_margin:              69,    50,      30..=300;
    lopsided_score:                   2000,  2000,    500..=30000;
    lopsided_depth:                   2,     2,       0..=16;
    history_pruning_depth:        5,     5,       0..=10;
    history_pruning_margin:       12900, 15200,   500..=30000;
    quiet_see_base:          44,    64,      0..=300;
    quiet_see_margin:        46,    65,      5..=200;
    noisy_see_margin:        129,   220,     20..=400;
    good_capture_history_divisor: 87,    45,      16..=1024;
    quiescence_futility_margin:   300,   280,     0..=9000;
    quiescence_see_margin:   49,    107,     0..=400;
    quiescence_gain_16ths:        37,    32,      8..=64;

    singular_depth:               6,     6,       4..=127;
    singular_margin_per_16_plies: 20,    20,      4..=64;
    double_extension_margin:      24,    24,      0..=9000;
    triple_extension_margin:      128,   128,     0..=9000;
    check_extension_depth:        2,     3,       0..=8;

    reduction_base:               860,   810,     0..=2000;
    reduction_growth:             250,   210,     80..=400;
    reduction_noisy:              1640,  1580,    0..=3000;
    reduction_cut_node:           1020,  880,     0..=3000;
    reduction_not_improving:      900,   1040,    0..=2000;
    reduction_many_cutoffs:       990,   1050,    0..=2000;
    reduction_noisy_tt_move:   760,   850,     0..=2000;
    reduction_check:              870,   890,     0..=2000;
    reduction_pv:                 1010,  810,     0..=2000;
    reduction_was_pv:             768,   768,     0..=2000;
    reduction_history_divisor:    12,    9,       4..=64;
    reduction_per_correction:     4,     4,       0..=16;
    deeper_margin:                54,    40,      10..=9000;

    history_slope:                420,   510,     50..=600;
    history_offset:               56,    150,     0..=300;
    history_cap:                  1610,  1800,    500..=4000;
    malus_decay_64ths:            9,     10,      0..=32;
    unanswered_bonus_16ths:       31,    28,      0..=64;
    tt_cutoff_bonus:           180,   180,     0..=600;
    research_bonus:               260,   360,     0..=600;
    eval_change_bonus:            11,    10,      0..=20;
    correction_divisor:           149,   190,     32..=32000;

    escape_bonus:                 8,     7,       0..=40;
    exposure_bonus:               -11,   -8,      -40..=0;
    check_bonus:                  5200,  9800,    0..=20000;
}
