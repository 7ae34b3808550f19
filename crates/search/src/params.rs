//! The search's numbers, one line each. Scores are centipawns, and reductions 1/1024 of a ply.
//! Prospects and the bonuses of quiet moves are on the scale of the histories.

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
    aspiration_margin:            22,    27,      5..=60;

    razoring_margin:              321,   294,     50..=800;
    razoring_growth:              198,   204,     50..=500;
    reverse_futility_base:        44,    38,      -100..=200;
    reverse_futility_margin:      50,    37,      10..=150;
    reverse_futility_growth:      9,     8,       0..=20;
    reverse_futility_imbalance:   4,     12,      0..=100;
    reverse_futility_improving:   59,    41,      0..=200;
    reverse_futility_tt_move:     41,    20,      0..=200;
    reverse_futility_lateness:    22,    18,      0..=100;
    reverse_futility_attack:      29,    43,      -50..=150;
    reverse_futility_pieces:      14,    0,       -40..=60;
    null_move_depth:              3,     3,       1..=8;
    null_move_margin:             67,    41,      -200..=400;
    null_move_margin_slope:       10,    9,       0..=30;
    null_move_improving:          100,   94,      -50..=300;
    null_move_reduction:          5430,  5150,    2000..=8000;
    null_move_reduction_slope:    328,   326,     100..=600;
    null_move_eval_divisor:       337,   336,     64..=512;
    probcut_depth:                4,     4,       3..=10;
    probcut_margin:               162,   176,     80..=500;
    probcut_improving:            45,    45,      0..=80;
    tt_probcut_margin:            361,   405,     100..=900;
    iir_depth:                    3,     3,       2..=10;
    tt_agreement_depth:           5,     5,       0..=12;
    hindsight_reduction:          2,     2,       1..=6;
    hindsight_tolerance:          45,    36,      -150..=150;
    hindsight_margin:             88,    73,      0..=400;
    hindsight_lead_16ths:         14,    14,      0..=16;
    improving_margin:             60,    60,      0..=400;

    prospects_base:               0,     -4000,   -60000..=120000;
    prospects_slope:              23500, 24500,   2000..=60000;
    prospects_lead:               1320,  1700,    200..=4000;
    prospects_lead_cap:           99,    98,      0..=300;
    prospects_lateness:           97,    89,      10..=170;
    prospects_improving:          17300, 23100,   -20000..=60000;
    prospects_cut_node:           9310,  9190,    -40000..=40000;
    prospects_was_pv:             15800, 18400,   -40000..=120000;
    prospects_pv:                 11200, 6700,    -40000..=60000;
    prospects_after_null_move:    9240,  6680,    -40000..=60000;
    prospects_lopsided:           8000,  8000,    0..=20000;
    prospects_optimism:           41000, 39000,   0..=200000;
    futility_slope:               26,    8,       0..=300;
    noisy_futility_depth:         6,     6,       0..=12;
    noisy_futility_slope:         132,   143,     30..=400;
    check_see_base:               50,    50,      -200..=600;
    check_see_slope:              181,   231,     20..=400;
    noisy_see_base:               21,    20,      -200..=400;
    noisy_see_slope:              147,   175,     30..=400;
    noisy_see_history_divisor:    80,    80,      20..=300;
    good_capture_history_divisor: 86,    47,      16..=200;

    quiescence_moves:             3,     3,       1..=8;
    quiescence_evasions:          2,     2,       1..=4;
    quiescence_futility_margin:   163,   154,     0..=500;
    quiescence_see_margin:        73,    102,     0..=200;
    material_16ths:               27,    24,      8..=64;

    singular_depth:               6,     6,       4..=10;
    singular_margin_16ths:        22,    18,      4..=40;
    singular_was_pv_16ths:        14,    14,      0..=40;
    double_extension_margin:      21,    20,      0..=80;
    triple_extension_margin:      89,    81,      20..=300;
    pv_extension_margin:          314,   295,     0..=500;
    low_depth_singular_margin:    68,    91,      -50..=300;
    check_extension_depth:        2,     3,       0..=8;

    reduction_base:               733,   745,     0..=2000;
    reduction_growth:             238,   232,     80..=400;
    reduction_noisy:              1450,  1730,    0..=3000;
    reduction_cut_node:           912,   1070,    0..=3000;
    reduction_cut_no_tt_move:     625,   634,     0..=2000;
    reduction_unvisited:          249,   239,     -1000..=2000;
    reduction_not_improving:      746,   992,     0..=2000;
    reduction_many_cutoffs:       1190,  1340,    0..=2000;
    reduction_lateness:           239,   375,     -500..=1000;
    reduction_noisy_tt_move:      1130,  1030,    0..=2000;
    reduction_check:              1030,  1070,    -1000..=2000;
    reduction_pv:                 691,   727,     0..=2000;
    reduction_was_pv:             754,   819,     0..=2000;
    reduction_was_pv_good:        827,   1050,    0..=2000;
    reduction_was_pv_deep:        428,   500,     0..=2000;
    reduction_history_divisor:    13,    12,      4..=40;
    reduction_policy:             12,    13,      0..=160;
    reduction_policy_floor:       12000, 12000,   0..=80000;
    reduction_per_deficit_16ths:  50,    48,      -80..=240;
    reduction_per_correction:     3,     4,       0..=16;
    deeper_margin:                56,    57,      10..=120;
    raised_alpha_reduction:       1,     1,       0..=2;

    bonus_slope:                  530,   526,     50..=1000;
    bonus_offset:                 70,    90,      0..=200;
    bonus_cap:                    3900,  3900,    500..=4000;
    malus_slope:                  411,   436,     50..=800;
    malus_cap:                    3400,  3400,    500..=4000;
    malus_decay_64ths:            7,     8,       0..=24;
    unanswered_bonus_16ths:       39,    35,      0..=64;
    expected_bonus_16ths:         9,     9,       -16..=32;
    tt_cutoff_bonus:              87,    72,      0..=600;
    refuted_malus:                243,   262,     0..=600;
    research_bonus:               418,   465,     0..=600;
    eval_change_bonus:            14,    14,      0..=40;
    capture_fade_1024ths:         28,    0,       0..=100;
    correction_divisor:           145,   208,     60..=400;
    correction_bonus_16ths:       24,    24,      4..=64;
    correction_bonus_cap:         1000,  1000,    200..=4000;

    policy_weight:                430,   430,     0..=800;
    gain_weight:                  140,   120,     0..=320;
    reply_gain_weight:            148,   117,     0..=320;
    killer_bonus:                 17000, 17000,   0..=48000;
}
