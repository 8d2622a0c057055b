sinew_module(null USES core)
