/**
 * Turns a Maven project, a command line or an HTTP upload into a request, and prints the result. Only
 * {@code adapter.maven} knows Maven.
 */
package io.github.flinkpackaging.adapter;
