warpscope_gtest(cli_tests . LIBRARIES warpscope_commands)
