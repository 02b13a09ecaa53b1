package io.github.flinkpackaging.rules;

import io.github.flinkpackaging.diagnosis.Diagnosis;
import io.github.flinkpackaging.rules.finding.Finding;
import java.util.function.Consumer;

/** Turns the causes of its kinds into findings. A rule reads no file, keeps no state and knows no other rule's findings. */
interface Rule {
    void judge(Diagnosis diagnosis, Consumer<Finding.Builder> findings);
}
