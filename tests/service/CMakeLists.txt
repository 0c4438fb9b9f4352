if(TARGET ocltune::service)
  ocltune_test(service ocltune::service ocltune::kernels ocltune::test_support)
  add_dependencies(service_test ocltune)
endif()
