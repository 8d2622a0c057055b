sinew_module(animation USES core)
