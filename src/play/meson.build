library_sources += files(
  'assess.c',
  'clock.c',
  'engine-queue.c',
  'match.c',
  'opening-plan.c',
  'program.c',
  'review-terms.c',
  'save.c',
  'session.c',
  'standing.c',
  'state.c',
  'turn.c',
)
