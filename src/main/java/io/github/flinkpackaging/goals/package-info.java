/**
 * What is built on the check: fix, smoke, upgrade and explain. Each has a package, and none uses another.
 */
package io.github.flinkpackaging.goals;
