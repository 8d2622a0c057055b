sinew_module(jolt USES core model geometry)
sinew_use_jolt(sinew_jolt)
sinew_use_header_set(sinew_jolt jolt)
