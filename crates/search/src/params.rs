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
    aspiration_margin:            21,    23,      5..=60;

    razoring_margin:              321,   294,     50..=800;
    razoring_growth:              190,   214,     50..=500;
    reverse_futility_base:        35,    25,      -100..=200;
    reverse_futility_margin:      55,    48,      10..=150;
    reverse_futility_growth:      5,     5,       0..=20;
    reverse_futility_imbalance:   16,    20,      0..=100;
    reverse_futility_improving:   44,    28,      0..=200;
    reverse_futility_tt_move:     42,    21,      0..=200;
    reverse_futility_lateness:    17,    8,       0..=100;
    null_move_depth:              3,     3,       1..=8;
    null_move_margin:             133,   109,     -200..=400;
    null_move_margin_slope:       10,    9,       0..=30;
    null_move_reduction:          4850,  4810,    2000..=8000;
    null_move_reduction_slope:    328,   326,     100..=600;
    null_move_eval_divisor:       253,   250,     64..=512;
    probcut_depth:                4,     4,       3..=10;
    probcut_margin:               215,   222,     80..=500;
    probcut_improving:            45,    45,      0..=80;
    tt_probcut_margin:            339,   346,     100..=900;
    iir_depth:                    4,     4,       2..=10;
    tt_agreement_depth:           4,     5,       0..=12;
    hindsight_reduction:          3,     3,       1..=6;
    hindsight_tolerance:          19,    17,      -150..=150;
    hindsight_margin:             93,    86,      0..=400;
    improving_margin:             60,    60,      0..=400;

    prospects_base:               14000, 14500,   -30000..=120000;
    prospects_slope:              19100, 20300,   2000..=60000;
    prospects_lead:               1240,  1470,    200..=4000;
    prospects_lead_cap:           86,    81,      0..=300;
    prospects_lateness:           100,   97,      10..=170;
    prospects_improving:          15000, 19000,   -20000..=60000;
    prospects_cut_node:           9000,  9400,    -40000..=40000;
    prospects_was_pv:             13000, 12900,   -40000..=120000;
    prospects_lopsided:           8000,  8000,    0..=20000;
    prospects_optimism:           51300, 50000,   0..=200000;
    futility_slope:               65,    52,      0..=300;
    noisy_futility_depth:         6,     6,       0..=12;
    noisy_futility_slope:         111,   115,     30..=400;
    check_see_base:               50,    50,      -200..=600;
    check_see_slope:              142,   180,     20..=400;
    noisy_see_base:               21,    20,      -200..=400;
    noisy_see_slope:              145,   182,     30..=400;
    noisy_see_history_divisor:    80,    80,      20..=300;
    good_capture_history_divisor: 88,    57,      16..=200;

    quiescence_moves:             3,     3,       1..=8;
    quiescence_futility_margin:   211,   197,     0..=500;
    quiescence_see_margin:        45,    89,      0..=200;
    material_16ths:               32,    27,      8..=64;

    singular_depth:               6,     6,       4..=10;
    singular_margin_16ths:        16,    15,      4..=40;
    singular_was_pv_16ths:        14,    14,      0..=40;
    double_extension_margin:      15,    14,      0..=80;
    triple_extension_margin:      66,    68,      20..=300;
    pv_extension_margin:          192,   194,     0..=500;
    low_depth_singular_margin:    23,    25,      -50..=300;
    check_extension_depth:        2,     3,       0..=8;

    reduction_base:               685,   666,     0..=2000;
    reduction_growth:             203,   177,     80..=400;
    reduction_noisy:              1490,  1480,    0..=3000;
    reduction_cut_node:           1430,  1330,    0..=3000;
    reduction_cut_no_tt_move:     750,   790,     0..=2000;
    reduction_not_improving:      579,   730,     0..=2000;
    reduction_many_cutoffs:       854,   778,     0..=2000;
    reduction_noisy_tt_move:      1160,  1220,    0..=2000;
    reduction_check:              700,   700,     -1000..=2000;
    reduction_pv:                 1120,  1090,    0..=2000;
    reduction_was_pv:             703,   682,     0..=2000;
    reduction_was_pv_good:        667,   653,     0..=2000;
    reduction_was_pv_deep:        648,   658,     0..=2000;
    reduction_history_divisor:    11,    10,      4..=40;
    reduction_tactics:            33,    36,      0..=160;
    reduction_tactics_floor:      12000, 16000,   0..=80000;
    reduction_per_deficit_16ths:  47,    57,      -80..=240;
    reduction_per_correction:     5,     5,       0..=16;
    deeper_margin:                43,    35,      10..=120;
    raised_alpha_reduction:       1,     1,       0..=2;

    bonus_slope:                  366,   374,     50..=1000;
    bonus_offset:                 70,    90,      0..=200;
    bonus_cap:                    2920,  2940,    500..=4000;
    malus_slope:                  323,   342,     50..=800;
    malus_cap:                    2610,  2590,    500..=4000;
    malus_decay_64ths:            7,     8,       0..=24;
    unanswered_bonus_16ths:       25,    24,      0..=64;
    expected_bonus_16ths:         5,     5,       -16..=32;
    tt_cutoff_bonus:              200,   199,     0..=600;
    refuted_malus:                196,   201,     0..=600;
    research_bonus:               252,   313,     0..=600;
    eval_change_bonus:            14,    12,      0..=40;
    correction_divisor:           168,   197,     60..=400;

    gain_weight:                  95,    107,     0..=320;
    reply_gain_weight:            106,   106,     0..=320;
    escape_bonus:                 64,    60,      0..=240;
    neglect_malus:                31,    18,      0..=240;
    peril_malus:                  144,   77,      0..=320;
    threat_bonus:                 14300, 15900,   0..=48000;
    check_bonus:                  18800, 17600,   0..=48000;
    killer_bonus:                 15700, 14400,   0..=48000;
}
