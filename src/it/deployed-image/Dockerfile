FROM flink:1.20.1
ARG MAVEN
RUN cd lib \
 && curl -fsSO $MAVEN/org/apache/flink/flink-connector-kafka/3.3.0-1.20/flink-connector-kafka-3.3.0-1.20.jar \
 && curl -fsSO $MAVEN/org/apache/kafka/kafka-clients/3.4.0/kafka-clients-3.4.0.jar
COPY target/job.jar /opt/flink/usrlib/payments.jar
