/**
 * What is known about Flink, its connectors and common libraries. It comes from the data files beside these
 * classes.
 */
package io.github.flinkpackaging.flink;
