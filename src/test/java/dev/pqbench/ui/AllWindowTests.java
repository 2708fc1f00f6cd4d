package dev.pqbench.ui;

import org.junit.platform.suite.api.IncludeClassNamePatterns;
import org.junit.platform.suite.api.SelectPackages;
import org.junit.platform.suite.api.Suite;

/**
 * Keeps the window's tests in one JVM, where they run in turn. They need the focus and the
 * clipboard, and a display has only one of each.
 */
@Suite
@SelectPackages("dev.pqbench.ui")
@IncludeClassNamePatterns(".*Test")
class AllWindowTests {}
