lesson-rules-aim = 完成した盤面から3つのルールを見いだし、すぐにわかる場合（1マスのブロック、空きが1つの行や列、空きが1つのブロック）に気づく。
lesson-rules-needs = 9までのたし算。
lesson-rules-ask = どんなことに気づきますか？いつでもそうですか？2つのマスを入れかえられますか？
lesson-rules-slips = 小さく書かれた目標の数を、書き込む数字だと思う。行だけを確かめて、列を確かめない。

lesson-freebie-aim = どのパズルも、1マスのブロックから埋め始める。
lesson-freebie-needs = 9までのたし算。
lesson-freebie-ask = 考えなくてもうめられるマスはどこですか？この数字から、行と列について何がわかりますか？
lesson-freebie-slips = 大きいブロックの目標の数をそのまま書く。隅のサービスマスを見落とす。

lesson-last-in-line-aim = 行や列の最後の空きを埋め、数字を書くたびに次の空きを探す。
lesson-last-in-line-needs = 9までのたし算とひき算。
lesson-last-in-line-ask = もう少しでうまる行や列はどこですか？1から数えて、足りない数字は何ですか？その数字で、ほかの行や列も完成しますか？
lesson-last-in-line-slips = 行ばかりを見る。空きが2つある行や列を埋めてしまう。

lesson-cage-remainder-aim = 目標の数から逆算して、ブロックの最後の数字を求める。
lesson-cage-remainder-needs = 3 + ? = 7のような、12までの穴埋め計算。
lesson-cage-remainder-ask = ブロックにもう入っている数字は何ですか？あといくつ必要ですか？「−」のブロックで足りないのは、大きいほうですか、小さいほうですか？
lesson-cage-remainder-slips = 目標の数に数字をたしてしまう。「−」のブロックでは答えが2通りありうることを忘れる。

lesson-last-candidate-aim = マスの行と列を合わせて見て、入る数字を1つに絞る。
lesson-last-candidate-needs = 12までのたし算とひき算。
lesson-last-candidate-ask = このマスの行には何がありますか？列にはどうですか？残るのは何ですか？
lesson-last-candidate-slips = 行と列の片方だけを見る。数字が2つ残っているのに勘で決める。

lesson-unique-combination-aim = 組み合わせが1通りしかないブロックを見つけ、順番がわかる前に数字をメモする。
lesson-unique-combination-needs = 和が7までの2数の組と、3までの差。
lesson-unique-combination-ask = この目標の数の作り方は何通りありますか？2つのマスを同じ数字にできないのはなぜですか？順番はもうわかりますか？
lesson-unique-combination-slips = 順番を勘で決める。この盤面では使わない大きな数字を使う。

lesson-difference-pair-aim = 「−」のブロックのペアを順序よく書き出し、行や列に合わないものを消す。
lesson-difference-pair-needs = 5までの数の差。
lesson-difference-pair-ask = 1から順に調べると、この差になるペアはどれですか？それで全部だと言えるのはなぜですか？相手がなくなった数字はどれですか？
lesson-difference-pair-slips = 大きい数字が必ず先だと思う。最初に見つけたペアでやめてしまう。

lesson-quotient-pair-aim = 「÷」のブロックのペアを書き出し、決して入らない数字があることに気づく。
lesson-quotient-pair-needs = 2倍、半分、1でわる計算。
lesson-quotient-pair-ask = ちょうどこの倍になるのは、どの数字とどの数字ですか？1は使えますか？相手がまったくない数字はどれですか？
lesson-quotient-pair-slips = 「÷」を「+」と読み違える。1を使うペアを忘れる。

lesson-cage-parity-aim = 奇数と偶数を使って、「+」のブロックのマスに入る数字を半分に絞る。
lesson-cage-parity-needs = 奇数と偶数、18までのたし算。
lesson-cage-parity-ask = 目標の数は奇数ですか、偶数ですか？奇数どうしをたすとどうなりますか？最後のマスはどちらになりますか？
lesson-cage-parity-slips = 奇数と奇数の和を奇数だと思う。メモに偶数が残っているマスを奇数と決めつける。

lesson-factors-aim = 九九を使って、「×」のブロックに入る数字を見つける。
lesson-factors-needs = 6 × 6までの九九と、3つの数のかけ算。
lesson-factors-ask = 目標の数は何のだんに出てきますか？ここに5は入りますか？ほかのマスでいくつを作ればよいですか？
lesson-factors-slips = かけずにたしてしまう。1がどの数の約数でもあることを忘れる。

lesson-sum-combinations-aim = 和の作り方を順序よく書き出し、曲がったブロックでは同じ数字を使える場合があると気づく。
lesson-sum-combinations-needs = 15までの、3つの数のたし算。
lesson-sum-combinations-ask = ほかのマスで作れるいちばん大きい数はいくつですか？いちばん小さい数は？同じ数字にできるのは、どの2マスですか？
lesson-sum-combinations-slips = 同じ行や列で数字を重ねて使う。曲がったブロックでも同じ数字は使えないと思う。

lesson-only-place-aim = 見方を変え、「このマスに何が入るか」ではなく「この数字はどこに入るか」を考える。
lesson-only-place-needs = 5までの数の四則計算。
lesson-only-place-ask = この行や列にまだない数字は何ですか？それぞれどこに入りそうですか？ほかのマスに入らないのはなぜですか？
lesson-only-place-slips = まだメモのないマスを見落とす。メモが複数あるマスは埋められないと思う。

lesson-line-sum-aim = 行や列の合計を使って、1か所だけわからない部分を求める。
lesson-line-sum-needs = 15までのたし算とひき算。
lesson-line-sum-ask = どの行も、合計はいくつですか？この行にすっぽり入るブロックはどれですか？残りはいくつですか？
lesson-line-sum-slips = 行や列からはみ出すブロックも数える。「−」のブロックの目標の数を合計としてたす。

lesson-cage-claim-aim = ブロックが必ず使う数字は、同じ行や列のほかのマスに入らないと気づく。
lesson-cage-claim-needs = 5までの数の四則計算。
lesson-cage-claim-ask = このブロックに残っている組み合わせはどれですか？どれにも出てくる数字は何ですか？どのマスに入るかまで知る必要はありますか？
lesson-cage-claim-slips = 一部の組み合わせにしかない数字で考える。そのブロックの中からも消してしまう。

lesson-pair-aim = 同じ行や列で2つの数字を分け合う2マスを見つけ、ほかのマスからその数字を消す。
lesson-pair-needs = 5までの数の四則計算。
lesson-pair-ask = メモの2つの数字が同じマスは、どことどこですか？片方が1つ目の数字なら、もう片方は？ほかのマスに、そのどちらかは入りますか？
lesson-pair-slips = 同じ行や列にないマスで考える。3つ目のメモがあるマスを使う。

lesson-parity-aim = 行や列の合計から、マスが奇数か偶数かを判断する。
lesson-parity-needs = 15までの和の奇数・偶数。
lesson-parity-ask = この行や列の合計は奇数ですか、偶数ですか？「1−」のブロックの合計はどちらですか？「2−」なら？残りはどちらになりますか？
lesson-parity-slips = 合計をすべて正確に求めようとする。すでに書いてある数字を忘れる。

lesson-multi-line-sum-aim = 1つの行や列ではわからないとき、2つか3つをまとめて合計を考える。
lesson-multi-line-sum-needs = 63までのたし算とひき算。
lesson-multi-line-sum-ask = 2行分の合計はいくつですか？そこにすっぽり入るブロックはどれですか？あまるマスや、はみ出すマスはどこですか？
lesson-multi-line-sum-slips = 2行分なのに1行分の合計を使う。書いてある数字を、そのブロックと二重に数える。
