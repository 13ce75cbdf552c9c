/** Words that mostly name a world, under the thing that stands for them when they are climbed or crossed. */
export const TERRAINS = {
  hillock:
    'snowy_slope icy_slope snowy_hill icy_hill hill hillside hilltop slope dune sand_dune incline uphill downhill bank embankment ridge snowbank',
  summit: 'mountain mountainside mountaintop mountain_peak peak summit volcano',
  cliff: 'cliff ledge waterfall',
  chasm: 'ditch trench canyon gorge ravine chasm gully crevice',
  'river crossing': 'river stream creek brook canal moat',
  footbridge: 'bridge',
  crosswalk: 'street road crosswalk',
  'ocean wave': 'wave',
};
