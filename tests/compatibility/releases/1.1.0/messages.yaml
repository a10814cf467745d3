balance:
  free: "{chips} Münzen"
