sinew_module(model USES core)
