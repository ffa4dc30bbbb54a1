# cmake -DMOC=program -DSUITE=NAME_test.cpp -DOUTPUT=NAME_test.moc -P MocTestSuite.cmake
#
# moc misreads raw strings, and can then drop a test without a word. So it is shown only an outline
# of the suite: its class, and each member of the form `void name()`.

file(READ "${SUITE}" source)
string(REGEX MATCH "\nclass [A-Za-z]+ : public QObject" declaration "${source}")
string(FIND "${source}" "${declaration}" start)
string(SUBSTRING "${source}" ${start} -1 body)
string(REGEX MATCHALL "\n  void [A-Za-z0-9_]+\\(\\)" tests "${body}")
if(NOT declaration OR NOT tests)
  message(FATAL_ERROR "${SUITE} has no test class, or no tests")
endif()

file(WRITE "${OUTPUT}.h"
  "namespace throng::test {${declaration} {\n  Q_OBJECT\n private Q_SLOTS:${tests};\n};\n}\n")
execute_process(COMMAND "${MOC}" -i "${OUTPUT}.h" -o "${OUTPUT}" COMMAND_ERROR_IS_FATAL ANY)
