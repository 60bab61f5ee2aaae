/*
 * The commands of wine-cufft. Each gets its own name as argv[0], and returns the exit status.
 */

#pragma once

int command_demo(int argc, char **argv);
int command_install(int argc, char **argv);
int command_uninstall(int argc, char **argv);
int command_status(int argc, char **argv);
int command_run(int argc, char **argv);
int command_rank(int argc, char **argv);
int command_wrap(int argc, char **argv);
int command_fetch(int argc, char **argv);
int command_config(int argc, char **argv);
int command_doctor(int argc, char **argv);
int command_report(int argc, char **argv);
int command_repro(int argc, char **argv);
