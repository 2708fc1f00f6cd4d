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
  # A pod holds the lock of its run folder, so its replacement starts only once it has ended.
  podReplacementPolicy: Failed
  podFailurePolicy:
    rules:
      # An eviction uses up no retry. This rule is first, so it holds for any exit status.
      - action: Ignore
        onPodConditions:
          - {type: DisruptionTarget, status: "True"}
      # Bad usage is not retried.
      - action: FailIndex
        onExitCodes: {containerName: pqbench, operator: In, values: [2]}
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
                set -- --resume "shard-$shard"
              else
                set -- ML-KEM X25519 --shard "$shard/3" --out "shard-$shard"
              fi
              rows=$(mktemp)
              pqbench/bin/pqbench run "$@" --format csv >"$rows" &
              trap 'kill $!; wait; exit 143' TERM
              wait $!
              status=$?
              cat "$rows"
              # Status 1 with the results printed means that a case failed. The shard is
              # finished, and the merged results show that case as a `failed` row.
              if [ "$status" -eq 1 ] && grep -q '^algorithm,' "$rows"; then
                status=0
              fi
              rm "$rows"
              # A locked folder gives status 2 as well, and a lost node's lock can outlast its
              # pod. So a resume that is refused waits, and ends with a status that is retried.
              if [ "$status" -eq 2 ] && [ "$1" = --resume ]; then
                sleep 60 &
                wait $!
                status=75
              fi
              exit "$status"
          resources:
            limits: {cpu: "2", memory: 6Gi}
          volumeMounts:
            - {name: data, mountPath: /data}
      volumes:
        - name: data
          persistentVolumeClaim: {claimName: pqbench}
