apiVersion: flink.apache.org/v1beta1
kind: FlinkDeployment
metadata:
  name: payments
spec:
  image: registry.example.com/payments:1
  flinkVersion: v1_20
  job:
    jarURI: local:///opt/flink/usrlib/payments.jar
    entryClass: com.example.PaymentsJob
