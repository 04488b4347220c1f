plugin_sources = files('steer.c', 'target.c')

# GCC would pack each CaromVec that the host returns by way of the stack, and stall on reading it.
plugin_deps = declare_dependency(compile_args: cc.get_supported_arguments('-fno-tree-slp-vectorize'))
