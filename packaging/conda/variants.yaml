cxx_compiler: [gxx]
cxx_compiler_version: ["14"]
