/**
 * Turns a snapshot into findings. Each cause has a class, with its wording and its fixes, in the package of its
 * topic. {@code Diagnosis} lists them all. Nothing here reads a file.
 */
package io.github.flinkpackaging.rules;
