ocltune_test(records ocltune::tuner_core)
