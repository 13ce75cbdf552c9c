// Verbs that only their routines show. The index of activities lists them too, so they are written once.

export const MIMED =
  'hop_on_one_foot wave_both_arms march_in_place jog_in_place do_burpees do_arm_circles do_the_splits do_tai_chi ' +
  'bench_press blow_the_nose warm_hands trim_nails shuffle_cards deal_cards run_a_sack_race play_pat_a_cake ' +
  'link_fingers trade_seats bump_chests make_a_heart handcuff resuscitate serenade';
