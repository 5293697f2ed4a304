add_library(stepbase_base STATIC
  activity.cpp format.cpp names.cpp numbers.cpp range.cpp regex.cpp stop.cpp text.cpp utf8.cpp)
set_source_files_properties(format.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
target_link_libraries(stepbase_base INTERFACE linked::unistring linked::re2)
