# hexworld::core: the core's part of each layer so far, and core/, which stands in for the rest.

file(GLOB stand_ins CONFIGURE_DEPENDS core/*.c)
hexworld_objects(hexworld_stand_ins ${stand_ins})

get_property(core_parts GLOBAL PROPERTY HEXWORLD_CORE_PARTS)
hexworld_static_library(core hexworld-core ${core_parts} hexworld_stand_ins)

target_link_libraries(hexworld_core INTERFACE "$<BUILD_INTERFACE:${core_libraries}>"
                                              "$<INSTALL_INTERFACE:${core_flags}>")
