/**
 * The code that runs in the forked JVM, beside the cluster's lib/. It is copied there alone, so it may use only the JDK
 * and those parts of Flink's API that are the same from 1.18 on.
 */
package io.github.flinkpackaging.goals.smoke.probe;
