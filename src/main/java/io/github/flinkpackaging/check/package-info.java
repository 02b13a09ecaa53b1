/**
 * Runs the analysis and the rules, and applies the user's severities, ignores and baseline. Its results are what
 * the reports and the goals work on.
 */
package io.github.flinkpackaging.check;
