/**
 * Renders results: for the console, and as JSON, SARIF, JUnit XML, Code Quality and Markdown. It decides nothing.
 */
package io.github.flinkpackaging.report;
