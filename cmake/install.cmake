include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

set(STEPBASE_SLURM ${PROJECT_BINARY_DIR}/bin/stepbase-slurm)
configure_file(scripts/stepbase-slurm ${STEPBASE_SLURM} COPYONLY)

# The programs write their own man pages, from the tables that also give --help.
set(man_pages)
foreach(program stepbase stepbase-gen)
  add_custom_command(OUTPUT ${program}.1 COMMAND ${program} --man-page > ${program}.1
                     DEPENDS ${program})
  list(APPEND man_pages ${PROJECT_BINARY_DIR}/${program}.1)
endforeach()
add_custom_target(man_pages ALL DEPENDS ${man_pages})

install(TARGETS stepbase stepbase-gen)
install(PROGRAMS ${STEPBASE_SLURM} TYPE BIN)
install(TARGETS stepbase_extension DESTINATION lib/stepbase)
install(FILES ${PROJECT_BINARY_DIR}/share/stepbase/stepbase.mjs DESTINATION share/stepbase)
install(FILES ${man_pages} docs/stepbase-slurm.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES README.md CHANGELOG.md CONTRIBUTING.md LICENSE NOTICES.md TYPE DOC)
include(cmake/notices.cmake)
install(DIRECTORY docs data TYPE DOC PATTERN *.1 EXCLUDE)

install(TARGETS stepbase_api EXPORT stepbase INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(DIRECTORY include/stepbase TYPE INCLUDE)
set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/stepbase)
install(EXPORT stepbase NAMESPACE stepbase:: FILE stepbaseConfig.cmake DESTINATION ${package_folder})
write_basic_package_version_file(stepbaseConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
install(FILES ${PROJECT_BINARY_DIR}/stepbaseConfigVersion.cmake DESTINATION ${package_folder})

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The stepbase project")
set(CPACK_PACKAGE_DESCRIPTION "Exact answers, by lookup or live search, for sliding boards,
smallest multiples and word ladders, with tools to make such puzzles and SQL to study them.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION math)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "wamerican, sqlite3")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "slurm-client, parallel")
include(CPack)
