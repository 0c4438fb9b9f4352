ocltune_test(measure ocltune::tuner_core)
