ocltune_test(io ocltune::io)
