ocltune_test(space ocltune::tuner_core)
