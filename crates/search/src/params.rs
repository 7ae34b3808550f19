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
    aspiration_depth:             4,     4,       1..=12;
    aspiration_margin:            15,    18,      5..=60;

    razoring_margin:              280,   260,     50..=800;
    razoring_growth:              180,   200,     50..=500;
    reverse_futility_base:        10,    10,      -60..=100;
    reverse_futility_margin:      50,    50,      10..=150;
    reverse_futility_growth:      5,     5,       0..=20;
    reverse_futility_improving:   70,    55,      0..=200;
    reverse_futility_correction:  8,     8,       0..=32;
    null_move_depth:              3,     3,       1..=8;
    null_move_margin:             120,   100,     -200..=400;
    null_move_margin_slope:       10,    9,       0..=30;
    null_move_reduction:          5000,  5000,    2000..=8000;
    null_move_reduction_slope:    320,   320,     100..=600;
    null_move_eval_divisor:       220,   220,     64..=512;
    probcut_depth:                4,     4,       3..=10;
    probcut_margin:               210,   220,     80..=500;
    probcut_improving:            45,    45,      0..=80;
    tt_probcut_margin:            330,   330,     100..=900;
    iir_depth:                    4,     4,       2..=10;
    tt_agreement_depth:           5,     5,       0..=12;
    hindsight_reduction:          3,     3,       1..=6;
    hindsight_margin:             90,    90,      0..=400;
    improving_margin:             60,    60,      0..=400;

    late_move_base:               4,     5,       1..=12;
    late_move_growth_16ths:       20,    20,      8..=48;
    futility_depth:               10,    10,      4..=16;
    futility_base:                55,    45,      0..=300;
    futility_slope:               80,    65,      30..=200;
    pruning_history_divisor:      14,    14,      4..=64;
    history_pruning_depth:        5,     5,       0..=10;
    history_pruning_margin:       8000,  9000,    2000..=20000;
    noisy_futility_depth:         6,     6,       0..=12;
    noisy_futility_slope:         100,   100,     30..=300;
    quiet_see_base:               20,    30,      0..=150;
    quiet_see_growth:             24,    32,      5..=80;
    noisy_see_slope:              100,   140,     30..=300;
    noisy_see_history_divisor:    80,    80,      20..=300;
    good_capture_history_divisor: 80,    50,      16..=200;

    quiescence_moves:             2,     2,       1..=8;
    quiescence_futility_margin:   220,   200,     0..=500;
    quiescence_see_margin:        45,    80,      0..=200;
    gain_16ths:                   34,    30,      8..=64;

    singular_depth:               6,     6,       4..=10;
    singular_margin_16ths:        14,    14,      4..=40;
    singular_was_pv_16ths:        12,    12,      0..=40;
    double_extension_margin:      12,    12,      0..=80;
    triple_extension_margin:      75,    75,      20..=300;
    pv_extension_margin:          200,   200,     0..=500;
    check_extension_depth:        2,     3,       0..=8;

    reduction_base:               750,   700,     0..=2000;
    reduction_growth:             240,   210,     80..=400;
    reduction_noisy:              1400,  1400,    0..=3000;
    reduction_cut_node:           1500,  1400,    0..=3000;
    reduction_cut_no_tt_move:     700,   700,     0..=2000;
    reduction_not_improving:      700,   800,     0..=2000;
    reduction_many_cutoffs:       950,   1000,    0..=2000;
    reduction_noisy_tt_move:      850,   850,     0..=2000;
    reduction_check:              870,   890,     0..=2000;
    reduction_killer:             700,   700,     0..=2000;
    reduction_pv:                 800,   750,     0..=2000;
    reduction_was_pv:             600,   600,     0..=2000;
    reduction_was_pv_good:        600,   600,     0..=2000;
    reduction_was_pv_deep:        700,   700,     0..=2000;
    reduction_history_divisor:    14,    12,      4..=40;
    reduction_per_correction:     4,     4,       0..=16;
    deeper_margin:                40,    35,      10..=120;
    raised_alpha_reduction:       1,     1,       0..=2;

    bonus_slope:                  230,   260,     50..=600;
    bonus_offset:                 70,    90,      0..=200;
    bonus_cap:                    2300,  2400,    500..=4000;
    malus_slope:                  320,   340,     50..=800;
    malus_cap:                    2000,  2100,    500..=4000;
    malus_decay_64ths:            5,     6,       0..=24;
    unanswered_bonus_16ths:       26,    24,      0..=64;
    tt_cutoff_bonus:              170,   170,     0..=600;
    refuted_malus:                170,   170,     0..=600;
    research_bonus:               220,   280,     0..=600;
    eval_change_bonus:            9,     8,       0..=20;
    correction_divisor:           140,   170,     60..=400;

    escape_bonus:                 9,     8,       0..=40;
    exposure_bonus:               -12,   -9,      -40..=0;
    check_bonus:                  7000,  11000,   0..=24000;
}
