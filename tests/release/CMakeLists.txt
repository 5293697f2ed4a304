# The first promise of CONTRIBUTING.md, held against what release 1.0.0 did.
add_test(NAME Release.PrintsWhatItPrinted WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}
         COMMAND bash -o pipefail -c "./record \"$0\" | sed -Ef additions.sed | diff 1.0.0.txt -"
                 $<TARGET_FILE_DIR:stepbase>)

# It is linked by the name that such a program asks the loader for.
add_executable(released_client client.cpp)
set_target_properties(released_client PROPERTIES CXX_STANDARD 17
                      INCLUDE_DIRECTORIES ${CMAKE_CURRENT_SOURCE_DIR}/include)
target_link_directories(released_client PRIVATE ${PROJECT_BINARY_DIR}/lib)
target_link_libraries(released_client PRIVATE -l:libstepbase.so.1)
add_dependencies(released_client stepbase_api)
add_test(NAME Release.ItsHeaderStillFitsTheLibrary
         COMMAND released_client ${PROJECT_SOURCE_DIR}/tests/schema/format-1.db)

# All that these two tests need, which is all of the product.
add_custom_target(release_programs DEPENDS released_client stepbase stepbase-gen stepbase_extension)
