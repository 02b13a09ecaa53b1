/**
 * Readers, one for each format: jars, class files, service files, SQL, YAML, poms and deployments. A reader says
 * what a file holds, and judges nothing.
 */
package io.github.flinkpackaging.read;
