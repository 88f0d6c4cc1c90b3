# What a job in a campaign always says in the same words.
job/past/wording:
  - {text: patched, says: "Patched since week ${week}, and wired. Cutting through takes 4 turns, or one and an alert."}
  - {text: free, says: "nothing, to you"}
