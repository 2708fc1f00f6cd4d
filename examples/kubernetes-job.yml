# Three pods, each on a node of its own, measure a third of the plan each.
# The claim "pqbench" is a ReadWriteMany volume that holds the unpacked zip as pqbench/.
# When the Job is complete, wherever that volume is mounted:
#   pqbench/bin/pqbench merge shard-* --out results
apiVersion: batch/v1
kind: Job
metadata:
  name: pqbench
spec:
  completionMode: Indexed
  completions: 3
  parallelism: 3
  backoffLimitPerIndex: 2
  template:
    metadata:
      labels: {app: pqbench}
    spec:
      restartPolicy: Never
      affinity:
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            - topologyKey: kubernetes.io/hostname
              labelSelector:
                matchLabels: {app: pqbench}
      containers:
        - name: pqbench
          image: eclipse-temurin:25-jdk
          workingDir: /data
          command:
            - sh
            - -c
            - |
              shard=$((JOB_COMPLETION_INDEX + 1))
              # A pod that replaces an evicted one goes on where that stopped.
              if [ -f "shard-$shard/run.json" ]; then
                exec pqbench/bin/pqbench run --resume "shard-$shard"
              fi
              exec pqbench/bin/pqbench run ML-KEM X25519 --shard "$shard/3" --out "shard-$shard"
          resources:
            limits: {cpu: "2", memory: 6Gi}
          volumeMounts:
            - {name: data, mountPath: /data}
      volumes:
        - name: data
          persistentVolumeClaim: {claimName: pqbench}
