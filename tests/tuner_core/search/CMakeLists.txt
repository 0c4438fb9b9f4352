ocltune_test(search ocltune::tuner_core)
