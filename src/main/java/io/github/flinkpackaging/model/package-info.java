/**
 * The small values that all steps share, and what a build says about a module. They know nothing of Flink.
 */
package io.github.flinkpackaging.model;
