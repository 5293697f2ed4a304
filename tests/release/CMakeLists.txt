# The first promise of CONTRIBUTING.md, held against each release. Its folder has its header, the
# commands that it documented, and what they gave.
add_custom_target(release_programs DEPENDS stepbase stepbase-gen stepbase_extension)

foreach(release 1.0.0 1.1.0)
  add_test(NAME Release.${release}.ItsPromisesHold
           COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/promises.py check $<TARGET_FILE_DIR:stepbase>
                   ${release})

  string(REPLACE . "" number ${release})
  set(client released_client_${number})
  add_executable(${client} client.cpp)
  set_target_properties(${client} PROPERTIES CXX_STANDARD 17
                        INCLUDE_DIRECTORIES ${CMAKE_CURRENT_SOURCE_DIR}/${release}/include)
  target_compile_definitions(${client} PRIVATE RELEASE=${number})
  # It is linked by the name that such a program asks the loader for.
  target_link_directories(${client} PRIVATE ${PROJECT_BINARY_DIR}/lib)
  target_link_libraries(${client} PRIVATE -l:libstepbase.so.1)
  add_dependencies(${client} stepbase_api)
  add_dependencies(release_programs ${client})
  add_test(NAME Release.${release}.ItsHeaderStillFitsTheLibrary
           COMMAND ${client} ${PROJECT_SOURCE_DIR}/tests/schema/format-1.db)
endforeach()
