/**
 * Turns a request into facts about one job on one cluster: an immutable snapshot. It says nothing to the user.
 */
package io.github.flinkpackaging.analysis;
