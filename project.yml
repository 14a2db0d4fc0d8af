title: "spacy_oov"
description: "Fits, evaluates and packages vectors for unknown words. See docs/workflows.md."

vars:
  # The base pipeline, and the method to fit and evaluate on it.
  vectors: "en_core_web_lg"
  method: "fusion-fitted"
  # What the methods that train learn from.
  lexicon: "wordnet"
  corpus: "assets/enwiki"
  # Their licences, for the model card. WordNet's is known.
  lexicon_license: ""
  corpus_license: "CC BY-SA"
  # "cpu" or "paper".
  scale: "cpu"
  gpu_id: -1
  # A folder laid out like assets/, to copy from in place of downloading.
  assets_from: ""
  vectors_zh: "zh_core_web_md"
  vectors_de: "de_core_news_md"
  vectors_th: "corpus/thai-stand-in.vec"
  crw_url: "https://raw.githubusercontent.com/timoschick/form-context-model/4e7c3222491b6c09687d58bc0e00c2406952f0e0/crw-dev/context"
  enwiki_url: "https://raw.githubusercontent.com/ag-gipp/wikiextractor/6b6a412dda77cbbda4af9614ebecf30950ae0553/text-excellent/AA"

directories: [assets, corpus, training, results, packages]

workflows:
  demo: [demo-fit, demo-evaluate]
  all:
    - verify
    - fit
    - evaluate-words
    - evaluate-few-shot
    - evaluate-classification
    - evaluate-ner
    - evaluate-stock
    - convert
    - compare
    - package
  kesub: [verify, thai-stand-in, kesub-similarity, kesub-classification, kesub-analysis]
  fusion: [verify, fusion-words, fusion-ablation, fusion-downstream]
  reading: [verify, reading-few-shot, reading-downstream, reading-similarity]

commands:
  - name: verify
    help: "Fetch the assets that are missing, and stop if any is truncated or corrupt."
    script:
      - python -m spacy_oov assets --source "${vars.assets_from}"
    deps: [project.yml]
    outputs: []

  - name: demo-fit
    help: "Fit BoS on the sample table, and impute a sentence with it and with fusion."
    script:
      - python -m spacy_oov fit sample training/demo --method bos --overwrite
      - python -m spacy_oov impute training/demo "The newsspaper was discrimnatory"
      - python -m spacy_oov impute sample "The newsspaper was discrimnatory"
    deps: [configs/bos.cfg]
    outputs: [training/demo]

  - name: demo-evaluate
    help: "Score methods on words hidden from the sample table."
    script:
      - >-
        python -m spacy_oov evaluate sample --output results/demo
        --method zero,random,symspell,fusion --task hidden,hidden-stems
    deps: [project.yml]
    outputs: [results/demo/results.json]

  - name: fit
    help: "Write the base pipeline with the chosen method in it."
    script:
      - >-
        python -m spacy_oov fit ${vars.vectors} training/${vars.method} --method ${vars.method}
        --lexicon ${vars.lexicon} --corpus ${vars.corpus} --gpu-id ${vars.gpu_id} --overwrite
    deps: [configs]
    outputs: ["training/${vars.method}"]

  - name: evaluate-words
    help: "Hidden words, misspellings and word similarity."
    script:
      - >-
        python -m spacy_oov evaluate ${vars.vectors} --output results/words
        --method zero,random,symspell,fusion,${vars.method} --lexicon ${vars.lexicon}
        --corpus ${vars.corpus}
        --task hidden,hidden-stems,misspellings,rareword,card660,men,simlex,wordsim353,simverb,mturk,umnsrs-sim,umnsrs-rel,mayosrs
        --scale ${vars.scale} --gpu-id ${vars.gpu_id} --cache training/cache
    deps: [assets/misspellings-wikipedia, assets/rareword, assets/card660, assets/men, assets/simlex999, assets/wordsim353, assets/simverb3500, assets/mturk771, assets/umnsrs, assets/mayosrs]
    outputs: [results/words/results.json]

  - name: evaluate-few-shot
    help: "Chimeras, definitional nonces and CRW."
    script:
      - >-
        python -m spacy_oov evaluate ${vars.vectors} --output results/few-shot
        --method random,context-mean,alacarte,${vars.method} --lexicon ${vars.lexicon}
        --corpus ${vars.corpus} --task chimeras,chimeras-true-vector,nonces,crw
        --scale ${vars.scale} --gpu-id ${vars.gpu_id} --cache training/cache
    deps: [assets/chimeras, assets/nonces, assets/crw-dev, "${vars.corpus}"]
    outputs: [results/few-shot/results.json]

  - name: evaluate-classification
    help: "TREC, SST, MR and CR with words dropped, and SST-2 under typos."
    script:
      - >-
        python -m spacy_oov evaluate ${vars.vectors} --output results/classification
        --method zero,random,symspell,${vars.method} --lexicon ${vars.lexicon}
        --corpus ${vars.corpus} --task trec,sst5,sst2,mr,cr,sst2-typos --drop 0,25,50,75,100
        --scale ${vars.scale} --gpu-id ${vars.gpu_id} --cache training/cache
    deps: [assets/trec, assets/sst5, assets/sst2, assets/mr, assets/cr, assets/sst2-typos]
    outputs: [results/classification/results.json]

  - name: evaluate-ner
    help: "A BiLSTM tagger on CoNLL-2003, BC2GM and WNUT-17."
    script:
      - >-
        python -m spacy_oov evaluate ${vars.vectors} --output results/ner
        --method zero,${vars.method} --lexicon ${vars.lexicon} --corpus ${vars.corpus}
        --task conll2003,bc2gm,wnut17 --scale ${vars.scale} --gpu-id ${vars.gpu_id}
        --cache training/cache
    deps: [assets/conll2003, assets/bc2gm, assets/wnut17]
    outputs: [results/ner/results.json]

  - name: evaluate-stock
    help: "Feed the base pipeline's own NER, tagger and parser, under typos."
    script:
      - >-
        python -m spacy_oov evaluate ${vars.vectors} --output results/stock
        --method zero,symspell,fusion,${vars.method} --lexicon ${vars.lexicon} --corpus ${vars.corpus}
        --task stock --scale ${vars.scale} --gpu-id ${vars.gpu_id} --cache training/cache
    deps: [assets/conll2003]
    outputs: [results/stock/results.json]

  - name: convert
    help: "Convert SST-2 and CoNLL-2003 for spacy train."
    script:
      - python -m spacy_oov convert sst2 corpus/sst2 --overwrite
      - python -m spacy_oov convert conll2003 corpus/conll2003 --overwrite
    deps: [assets/sst2, assets/conll2003]
    outputs: [corpus/sst2, corpus/conll2003]

  - name: compare
    help: "Train a textcat and an NER with and without imputation, three seeds each."
    script:
      - >-
        python -m spacy_oov compare configs/textcat.cfg corpus/sst2
        --output results/textcat-training --vectors ${vars.vectors} --gpu-id ${vars.gpu_id}
      - >-
        python -m spacy_oov compare configs/ner.cfg corpus/conll2003
        --output results/ner-training --vectors ${vars.vectors} --gpu-id ${vars.gpu_id}
    deps: [configs/textcat.cfg, configs/ner.cfg, corpus/sst2, corpus/conll2003]
    outputs: [results/textcat-training/results.json, results/ner-training/results.json]

  - name: package
    help: "Score the fitted pipeline, and build a wheel of it with a model card."
    script:
      - >-
        python -m spacy_oov evaluate training/${vars.method} --output results/package
        --task misspellings,rareword,card660 --lexicon ${vars.lexicon} --corpus ${vars.corpus}
      - >-
        python -m spacy_oov card training/${vars.method} training/meta.json
        --results results/package/results.json --lexicon-license "${vars.lexicon_license}"
        --corpus-license "${vars.corpus_license}" --overwrite
      - >-
        python -m spacy package training/${vars.method} packages --meta-path training/meta.json
        --name oov_model --build wheel --force
    deps: ["training/${vars.method}", assets/misspellings-wikipedia, assets/rareword, assets/card660]
    outputs: [packages]

  - name: fusion-words
    help: "fusion with and without fitting: by kind of word, in context, and its calibration."
    script:
      - >-
        python -m spacy_oov evaluate ${vars.vectors} --output results/fusion/words
        --method fusion,fusion-fitted --lexicon ${vars.lexicon} --corpus ${vars.corpus}
        --task hidden,hidden-sentence,calibration,calibration-typos,kinds,misspellings,rareword,card660,chimeras,chimeras-leaking
        --scale ${vars.scale} --gpu-id ${vars.gpu_id} --cache training/cache
    deps: [configs, "${vars.corpus}", assets/misspellings-wikipedia, assets/rareword, assets/card660, assets/chimeras, assets/crw-dev]
    outputs: [results/fusion/words/results.json]

  - name: fusion-ablation
    help: "Fit fusion with no corpus, and then with one more source left out."
    script:
      - >-
        python -m spacy_oov evaluate ${vars.vectors} --output results/fusion/no-corpus
        --method fusion-fitted,fusion-no-ngrams,fusion-no-reshape --lexicon ${vars.lexicon}
        --task hidden,hidden-sentence,misspellings,rareword,card660,chimeras
        --scale ${vars.scale} --gpu-id ${vars.gpu_id} --cache training/cache
      - >-
        python -m spacy_oov evaluate ${vars.vectors} --output results/fusion/no-lexicon
        --method fusion-fitted --task hidden,hidden-sentence,misspellings,rareword,card660,chimeras
        --scale ${vars.scale} --gpu-id ${vars.gpu_id} --cache training/cache
    deps: [configs, assets/misspellings-wikipedia, assets/rareword, assets/card660, assets/chimeras, assets/crw-dev]
    outputs: [results/fusion/no-corpus/results.json, results/fusion/no-lexicon/results.json]

  - name: fusion-downstream
    help: "Classification with every word of the tasks dropped, and then imputed."
    script:
      - >-
        python -m spacy_oov evaluate ${vars.vectors} --output results/fusion/downstream
        --method fusion-fitted --lexicon ${vars.lexicon} --corpus ${vars.corpus}
        --task trec,sst5,mr,cr --drop 100 --seeds 3
        --scale ${vars.scale} --gpu-id ${vars.gpu_id} --cache training/cache
    deps: [configs, "${vars.corpus}", assets/trec, assets/sst5, assets/mr, assets/cr]
    outputs: [results/fusion/downstream/results.json]

  - name: thai-stand-in
    help: "Derive a Thai table from XLM-RoBERTa, which stands in for real vectors."
    script:
      - python -m spacy_oov thai-stand-in corpus/thai-stand-in.vec --overwrite
    deps: [spacy_oov/data/stand_in.py]
    outputs: [corpus/thai-stand-in.vec]

  - name: kesub-similarity
    help: "Table 1 of the KeSub paper: similarity in four languages."
    script:
      - >-
        python -m spacy_oov evaluate ${vars.vectors}
        --output results/kesub/${vars.scale}/table1-en
        --method zero,mimick,lstm-def,bos,gwr,kesub-paper,kesub-default --lexicon wordnet
        --task rareword,card660 --scale ${vars.scale} --gpu-id ${vars.gpu_id}
        --cache training/cache
      - >-
        python -m spacy_oov evaluate ${vars.vectors_zh}
        --output results/kesub/${vars.scale}/table1-zh --lang xx
        --method zero,mimick,lstm-def,bos,gwr,kesub-paper,kesub-default --lexicon cmn
        --task zh240 --scale ${vars.scale} --gpu-id ${vars.gpu_id} --cache training/cache
      - >-
        python -m spacy_oov evaluate ${vars.vectors_de}
        --output results/kesub/${vars.scale}/table1-de --lang xx
        --method zero,mimick,lstm-def,bos,gwr,kesub-paper,kesub-default --lexicon deu
        --task gur350 --scale ${vars.scale} --gpu-id ${vars.gpu_id} --cache training/cache
      - >-
        python -m spacy_oov evaluate ${vars.vectors_th}
        --output results/kesub/${vars.scale}/table1-th --lang xx
        --method zero,mimick,lstm-def,bos,gwr,kesub-paper,kesub-default --lexicon tha
        --task th-simlex --scale ${vars.scale} --gpu-id ${vars.gpu_id} --cache training/cache
    deps: [configs, assets/rareword, assets/card660, assets/zh240, assets/gur350, assets/th-simlex999]
    outputs: ["results/kesub/${vars.scale}/table1-en/results.json", "results/kesub/${vars.scale}/table1-zh/results.json", "results/kesub/${vars.scale}/table1-de/results.json", "results/kesub/${vars.scale}/table1-th/results.json"]

  - name: kesub-classification
    help: "Tables 2 and 3: classification with some, and all, words dropped."
    script:
      - >-
        python -m spacy_oov evaluate ${vars.vectors} --output results/kesub/${vars.scale}/table2
        --method zero,kesub-default --lexicon wordnet --task trec,sst5,mr,cr --drop 0,25,50,75
        --scale ${vars.scale} --gpu-id ${vars.gpu_id} --cache training/cache
      - >-
        python -m spacy_oov evaluate ${vars.vectors} --output results/kesub/${vars.scale}/table3
        --method zero,mimick,lstm-def,bos,gwr,kesub-paper,kesub-default --lexicon wordnet
        --task trec,sst5,mr,cr --drop 100 --seeds 3 --scale ${vars.scale}
        --gpu-id ${vars.gpu_id} --cache training/cache
    deps: [configs, assets/trec, assets/sst5, assets/mr, assets/cr]
    outputs: ["results/kesub/${vars.scale}/table2/results.json", "results/kesub/${vars.scale}/table3/results.json"]

  - name: kesub-analysis
    help: "Tables 4 to 6: ablation, neighbours and medical terms. Then the checks for leaks and drift."
    script:
      - >-
        python -m spacy_oov evaluate ${vars.vectors} --output results/kesub/${vars.scale}/table4
        --method kesub-paper,kesub-no-knowledge,kesub-no-subword --lexicon wordnet
        --task rareword --scale ${vars.scale} --gpu-id ${vars.gpu_id} --cache training/cache
      - >-
        python -m spacy_oov evaluate ${vars.vectors} --output results/kesub/${vars.scale}/table5
        --method mimick,lstm-def,bos,gwr,kesub-paper,kesub-default --lexicon wordnet
        --task neighbours --scale ${vars.scale} --gpu-id ${vars.gpu_id} --cache training/cache
      - >-
        python -m spacy_oov evaluate ${vars.vectors} --output results/kesub/${vars.scale}/table6
        --method zero,mimick,lstm-def,bos,gwr,kesub-paper,kesub-default
        --lexicon assets/mesh2015/tree-numbers.tsv --task umnsrs-sim,mayosrs
        --scale ${vars.scale} --gpu-id ${vars.gpu_id} --cache training/cache
      - >-
        python -m spacy_oov evaluate ${vars.vectors}
        --output results/kesub/${vars.scale}/unlinked --method kesub-paper,kesub-default
        --lexicon wordnet --task rareword --unlink --scale ${vars.scale} --gpu-id ${vars.gpu_id}
        --cache training/cache
      - >-
        python -m spacy_oov evaluate ${vars.vectors} --output results/kesub/${vars.scale}/hidden
        --method bos,kesub-no-knowledge,kesub-paper,kesub-default --lexicon wordnet
        --task hidden --scale ${vars.scale} --gpu-id ${vars.gpu_id} --cache training/cache
    deps: [configs, assets/rareword, assets/mesh2015, assets/umnsrs, assets/mayosrs]
    outputs: ["results/kesub/${vars.scale}/table4/results.json", "results/kesub/${vars.scale}/table5/results.json", "results/kesub/${vars.scale}/table6/results.json", "results/kesub/${vars.scale}/unlinked/results.json", "results/kesub/${vars.scale}/hidden/results.json"]

  - name: kesub-paper
    help: "Run the kesub workflow at paper scale, on Google News and fastText vectors."
    script:
      - >-
        python -m spacy_oov assets --source "${vars.assets_from}"
        --extra assets/vectors/google-news.bin.gz --extra assets/vectors/cc.zh.300.vec.gz
        --extra assets/vectors/cc.de.300.vec.gz --extra assets/vectors/cc.th.300.vec.gz
      - >-
        python -m spacy project run kesub-similarity . --vars.scale paper
        --vars.gpu_id=${vars.gpu_id} --vars.vectors assets/vectors/google-news.bin.gz
        --vars.vectors_zh assets/vectors/cc.zh.300.vec.gz
        --vars.vectors_de assets/vectors/cc.de.300.vec.gz
        --vars.vectors_th assets/vectors/cc.th.300.vec.gz
      - >-
        python -m spacy project run kesub-classification . --vars.scale paper
        --vars.gpu_id=${vars.gpu_id} --vars.vectors assets/vectors/google-news.bin.gz
      - >-
        python -m spacy project run kesub-analysis . --vars.scale paper
        --vars.gpu_id=${vars.gpu_id} --vars.vectors assets/vectors/google-news.bin.gz
    deps: [configs]
    outputs: [results/kesub/paper]

  - name: reading-few-shot
    help: "Table 1 of the reading paper (Chimeras), then definitional nonces and CRW."
    script:
      - >-
        python -m spacy_oov evaluate ${vars.vectors}
        --output results/reading/${vars.scale}/table1
        --method context-mean,alacarte,hice,love,reading-ablation,reading-published-mixing,reading-default
        --lexicon wordnet --corpus ${vars.corpus}
        --task chimeras,chimeras-leaking,chimeras-true-vector --scale ${vars.scale}
        --gpu-id ${vars.gpu_id} --cache training/cache
      - >-
        python -m spacy_oov evaluate ${vars.vectors}
        --output results/reading/${vars.scale}/few-shot
        --method alacarte,hice,love,reading-ablation,reading-default --lexicon wordnet
        --corpus ${vars.corpus} --task nonces,crw --scale ${vars.scale} --gpu-id ${vars.gpu_id}
        --cache training/cache
    deps: [configs, "${vars.corpus}", assets/chimeras, assets/nonces, assets/crw-dev]
    outputs: ["results/reading/${vars.scale}/table1/results.json", "results/reading/${vars.scale}/few-shot/results.json"]

  - name: reading-downstream
    help: "Table 2: classification and NER, with every word generated."
    script:
      - >-
        python -m spacy_oov evaluate ${vars.vectors}
        --output results/reading/${vars.scale}/table2
        --method hice,love,reading-ablation,reading-default --lexicon wordnet
        --corpus ${vars.corpus} --task mr,sst2,conll2003,bc2gm --generated --scale ${vars.scale}
        --gpu-id ${vars.gpu_id} --cache training/cache
    deps: [configs, "${vars.corpus}", assets/mr, assets/sst2, assets/conll2003, assets/bc2gm]
    outputs: ["results/reading/${vars.scale}/table2/results.json"]

  - name: reading-similarity
    help: "Table 3: six similarity sets, with every word generated."
    script:
      - >-
        python -m spacy_oov evaluate ${vars.vectors}
        --output results/reading/${vars.scale}/table3
        --method hice,love,reading-ablation,reading-default --lexicon wordnet
        --corpus ${vars.corpus} --task rareword,men,simlex,wordsim353,simverb,mturk --generated
        --scale ${vars.scale} --gpu-id ${vars.gpu_id} --cache training/cache
    deps: [configs, "${vars.corpus}", assets/rareword, assets/men, assets/simlex999, assets/wordsim353, assets/simverb3500, assets/mturk771]
    outputs: ["results/reading/${vars.scale}/table3/results.json"]

  - name: reading-transformer
    help: "Chimeras with a pretrained transformer as a context encoder. Needs the transformers extra."
    script:
      - >-
        python -m spacy_oov evaluate ${vars.vectors}
        --output results/reading/${vars.scale}/transformer --method reading-transformer
        --lexicon wordnet --corpus ${vars.corpus}
        --task chimeras,chimeras-leaking,chimeras-true-vector --scale ${vars.scale}
        --gpu-id ${vars.gpu_id} --cache training/cache
    deps: [configs, "${vars.corpus}", assets/chimeras]
    outputs: ["results/reading/${vars.scale}/transformer/results.json"]

  - name: reading-paper
    help: "Run the reading workflow at paper scale, on WikiText-103."
    script:
      - >-
        python -m spacy_oov assets --source "${vars.assets_from}"
        --extra assets/wikitext-103-raw.zip
      - >-
        python -m spacy project run reading-few-shot . --vars.scale paper
        --vars.gpu_id=${vars.gpu_id} --vars.corpus assets/wikitext-103-raw.zip
      - >-
        python -m spacy project run reading-downstream . --vars.scale paper
        --vars.gpu_id=${vars.gpu_id} --vars.corpus assets/wikitext-103-raw.zip
      - >-
        python -m spacy project run reading-similarity . --vars.scale paper
        --vars.gpu_id=${vars.gpu_id} --vars.corpus assets/wikitext-103-raw.zip
    deps: [configs]
    outputs: [results/reading/paper]

  - name: benchmark
    help: "Time fusion and kesub through every interface, on news, tweets and biomedical text."
    script:
      - python -m spacy_oov convert conll2003 corpus/conll2003 --overwrite
      - python -m spacy_oov convert wnut17 corpus/wnut17 --overwrite
      - python -m spacy_oov convert bc2gm corpus/bc2gm --overwrite
      - >-
        python -m spacy_oov benchmark ${vars.vectors} --method fusion,fusion-fitted,kesub
        --part words,texts,start,commands --text corpus/conll2003/dev.spacy
        --text corpus/wnut17/dev.spacy --text corpus/bc2gm/dev.spacy
        --lexicon ${vars.lexicon} --corpus ${vars.corpus} --cache training/cache
        --output results/benchmark.json --overwrite
      - >-
        python -m spacy_oov benchmark ${vars.vectors} --part growth --text assets/enwiki/wiki_39
        --output results/growth.json --overwrite
    deps: [assets/conll2003, assets/wnut17, assets/bc2gm, assets/enwiki/wiki_39]
    outputs: [results/benchmark.json, results/growth.json]

  - name: tradeoff
    help: "Plot every method's quality against its speed."
    script:
      - >-
        python -m spacy_oov evaluate ${vars.vectors} --output results/tradeoff
        --method zero,symspell,fusion,fusion-fitted,kesub,bos,mimick,gwr,lstm-def,love,hice,reading
        --lexicon ${vars.lexicon} --corpus ${vars.corpus} --task card660,rareword,misspellings
        --gpu-id ${vars.gpu_id} --cache training/cache
      - >-
        python -m spacy_oov benchmark ${vars.vectors} --part words
        --method fusion,fusion-fitted,kesub,bos,mimick,gwr,lstm-def,love,hice,reading
        --lexicon ${vars.lexicon} --corpus ${vars.corpus} --cache training/cache
        --output results/tradeoff/speed.json --overwrite
      - >-
        python -m spacy_oov plot results/tradeoff/results.json results/tradeoff/speed.json
        results/tradeoff/tradeoff.png --task card660 --overwrite
    deps: [configs, assets/card660, assets/rareword, assets/misspellings-wikipedia]
    outputs: [results/tradeoff/tradeoff.png]

  - name: train-scorer
    help: "Retrain the weights that fusion ships with, on no benchmark's words."
    script:
      - >-
        python -m spacy_oov train-scorer en_core_web_lg spacy_oov/imputers/fusion/scorer.npz
        --assets assets --gpu-id ${vars.gpu_id} --overwrite
      - >-
        python -m spacy_oov train-gate en_core_web_lg spacy_oov/imputers/fusion/context_gate.npz
        --corpus assets/enwiki --assets assets --gpu-id ${vars.gpu_id} --overwrite
    deps: [spacy_oov/training/fusion, configs/fusion-gate.cfg]
    outputs: [spacy_oov/imputers/fusion/scorer.npz, spacy_oov/imputers/fusion/context_gate.npz]

  - name: sample
    help: "Cut the sample table that ships with the package."
    script:
      - python -m spacy_oov sample en_core_web_lg spacy_oov/data/sample.npz --overwrite
    deps: [spacy_oov/data/sample.py]
    outputs: [spacy_oov/data/sample.npz]

# docs/data.md credits the authors of each data set.
assets:
  # For paper scale. These downloads are untested, so they have no checksum.
  - dest: assets/vectors/google-news.bin.gz
    url: "https://github.com/RaRe-Technologies/gensim-data/releases/download/word2vec-google-news-300/word2vec-google-news-300.gz"
    extra: true
  - dest: assets/vectors/cc.zh.300.vec.gz
    url: "https://dl.fbaipublicfiles.com/fasttext/vectors-crawl/cc.zh.300.vec.gz"
    extra: true
  - dest: assets/vectors/cc.de.300.vec.gz
    url: "https://dl.fbaipublicfiles.com/fasttext/vectors-crawl/cc.de.300.vec.gz"
    extra: true
  - dest: assets/vectors/cc.th.300.vec.gz
    url: "https://dl.fbaipublicfiles.com/fasttext/vectors-crawl/cc.th.300.vec.gz"
    extra: true
  - dest: assets/wikitext-103-raw.zip
    url: "https://wikitext.smerity.com/wikitext-103-raw-v1.zip"
    extra: true
  # For both scales.
  - {dest: assets/bc2gm/devel.tsv, url: "https://raw.githubusercontent.com/spyysalo/bc2gm-corpus/018161681145daf751af037cb890f3a54f62a74d/conll/devel.tsv", checksum: "ad6d0fe39f4e355e91a6c0fdf76531c3"}
  - {dest: assets/bc2gm/test.tsv, url: "https://raw.githubusercontent.com/spyysalo/bc2gm-corpus/018161681145daf751af037cb890f3a54f62a74d/conll/test.tsv", checksum: "96b3af95b2c03247979cd6a0176e0957"}
  - {dest: assets/bc2gm/train.tsv, url: "https://raw.githubusercontent.com/spyysalo/bc2gm-corpus/018161681145daf751af037cb890f3a54f62a74d/conll/train.tsv", checksum: "84bd4200ad7fc89454f367c0811e05e1"}
  - {dest: assets/card660/dataset.tsv, url: "https://raw.githubusercontent.com/pilehvar/pilehvar.github.io/0253ea205a618ef3b150aa2f9c739e6e50488114/card-660/dataset.tsv", checksum: "8055e94776765fa5347392a7b95e0d91"}
  - {dest: assets/chimeras/alacarte/dataset.l2.fixed.test.txt, url: "https://raw.githubusercontent.com/NLPrinceton/ALaCarte/abe082f049633cc8dd958945e77bcd90fcda2946/data-chimeras/dataset.l2.fixed.test.txt", checksum: "0f5ae3defb718ef2dc3edaf033334068"}
  - {dest: assets/chimeras/alacarte/dataset.l2.fixed.train.txt, url: "https://raw.githubusercontent.com/NLPrinceton/ALaCarte/abe082f049633cc8dd958945e77bcd90fcda2946/data-chimeras/dataset.l2.fixed.train.txt", checksum: "1b85644f11b8f01813fa56cbfb3821cc"}
  - {dest: assets/chimeras/alacarte/dataset.l4.fixed.test.txt, url: "https://raw.githubusercontent.com/NLPrinceton/ALaCarte/abe082f049633cc8dd958945e77bcd90fcda2946/data-chimeras/dataset.l4.fixed.test.txt", checksum: "a6ecd41b3f6da44d013cf9d0504a278d"}
  - {dest: assets/chimeras/alacarte/dataset.l4.fixed.train.txt, url: "https://raw.githubusercontent.com/NLPrinceton/ALaCarte/abe082f049633cc8dd958945e77bcd90fcda2946/data-chimeras/dataset.l4.fixed.train.txt", checksum: "0b5e95afcd56af6bc183620acb732746"}
  - {dest: assets/chimeras/alacarte/dataset.l6.fixed.test.txt, url: "https://raw.githubusercontent.com/NLPrinceton/ALaCarte/abe082f049633cc8dd958945e77bcd90fcda2946/data-chimeras/dataset.l6.fixed.test.txt", checksum: "b6d96ade1008fef94d380f26acd92450"}
  - {dest: assets/chimeras/alacarte/dataset.l6.fixed.train.txt, url: "https://raw.githubusercontent.com/NLPrinceton/ALaCarte/abe082f049633cc8dd958945e77bcd90fcda2946/data-chimeras/dataset.l6.fixed.train.txt", checksum: "31609bd7423f86de23def13edf2826f5"}
  - {dest: assets/chimeras/hice/data.l2.txt, url: "https://raw.githubusercontent.com/acbull/HiCE/0a7e3035bc6e1e2ea5d08b0f1fb68656f75df62f/data/chimeras/data.l2.txt", checksum: "0fa5cd750243d59b089cb7ad04ea27c5"}
  - {dest: assets/chimeras/hice/data.l4.txt, url: "https://raw.githubusercontent.com/acbull/HiCE/0a7e3035bc6e1e2ea5d08b0f1fb68656f75df62f/data/chimeras/data.l4.txt", checksum: "f1d9880a29176db7bb9e2398ef85a52f"}
  - {dest: assets/chimeras/hice/data.l6.txt, url: "https://raw.githubusercontent.com/acbull/HiCE/0a7e3035bc6e1e2ea5d08b0f1fb68656f75df62f/data/chimeras/data.l6.txt", checksum: "4b59e7c4027e751f4d9bb2c5f90021c7"}
  - {dest: assets/chimeras/hice/dataset.txt, url: "https://raw.githubusercontent.com/acbull/HiCE/0a7e3035bc6e1e2ea5d08b0f1fb68656f75df62f/data/chimeras/dataset.txt", checksum: "e8cdcea0ae31879fbada3d20df85b6bc"}
  - {dest: assets/conll2003/test.txt, description: "Licensed by Reuters: supply it yourself, in IOB1 or IOB2."}
  - {dest: assets/conll2003/train.txt, description: "Licensed by Reuters: supply it yourself, in IOB1 or IOB2."}
  - {dest: assets/conll2003/valid.txt, description: "Licensed by Reuters: supply it yourself, in IOB1 or IOB2."}
  - {dest: assets/cr/custrev.all, url: "https://raw.githubusercontent.com/harvardnlp/sent-conv-torch/d61ded09c99c0199d8c5bca946cd65864de2b296/data/custrev.all", checksum: "7c63aa80c529cdf485aa5edfa911e80a"}
  - {dest: assets/crw-dev/CRW-550.txt, url: "https://raw.githubusercontent.com/timoschick/form-context-model/4e7c3222491b6c09687d58bc0e00c2406952f0e0/crw-dev/CRW-550.txt", checksum: "64ef3202e115186d10006e6265264af5"}
  - {dest: assets/gur350/wortpaare350.gold.pos.txt, url: "https://raw.githubusercontent.com/commonsense/conceptnet5/fda1b39607ea6f07e41ddce22d9d5f8360ded581/conceptnet5/support_data/gurevych/wortpaare350.gold.pos.txt", checksum: "6847c813863b7d7ac787bd3da94d031f"}
  - {dest: assets/mayosrs/MayoSRS.txt, url: "https://raw.githubusercontent.com/cambridgeltl/bio-simverb/6b1c98f8fdee9bedd27e9dd9c35ab5573caead74/wvlib/word-similarities/MayoSRS/MayoSRS.txt", checksum: "454ae95ed62a834230e6258c1b31a588"}
  - {dest: assets/men/MEN_dataset_natural_form_full, url: "https://raw.githubusercontent.com/qianchu/rare_we/b4657423f858b5786272bec01f1c64b6bb86bd42/eval/eval_data/MEN/MEN_dataset_natural_form_full", checksum: "acd96db1a843ddeb09070ea7c845b9b5"}
  - {dest: assets/mesh2015/tree-numbers.tsv, url: "https://raw.githubusercontent.com/dhimmel/mesh/9e16dfdca6c6d32cf8d1dcb4149c86be58a1a029/data/tree-numbers.tsv", checksum: "ba81ddac0b1993202d8241623e3a9528"}
  - {dest: assets/misspellings-wikipedia/wikipedia.dat, url: "https://raw.githubusercontent.com/ngais/CS175-Autocorrect/a1bccdc1305ed7b799d760774769cdf5b7e92075/DataSets/wikipedia.dat", checksum: "669138d1dbacc30cb62e19c1d55eb22a"}
  - {dest: assets/mr/rt-polarity.all, url: "https://raw.githubusercontent.com/harvardnlp/sent-conv-torch/d61ded09c99c0199d8c5bca946cd65864de2b296/data/rt-polarity.all", checksum: "908b4ca55b130f6adb0b5d55868b35fa"}
  - {dest: assets/mturk771/MTURK-771.csv, url: "https://raw.githubusercontent.com/commonsense/conceptnet5/fda1b39607ea6f07e41ddce22d9d5f8360ded581/conceptnet5/support_data/mturk/MTURK-771.csv", checksum: "1ba6865b46ed6ee41a43a09d9b7752a8"}
  - {dest: assets/nonces/n2v.definitional.dataset.test.txt, url: "https://raw.githubusercontent.com/NLPrinceton/ALaCarte/abe082f049633cc8dd958945e77bcd90fcda2946/data-nonces/n2v.definitional.dataset.test.txt", checksum: "db110ab1f53097d6c1676cc34b200775"}
  - {dest: assets/nonces/n2v.definitional.dataset.train.txt, url: "https://raw.githubusercontent.com/NLPrinceton/ALaCarte/abe082f049633cc8dd958945e77bcd90fcda2946/data-nonces/n2v.definitional.dataset.train.txt", checksum: "e6026af82a2fdd5b13b440225062ebc8"}
  - {dest: assets/rareword/rw-all.csv, url: "https://raw.githubusercontent.com/commonsense/conceptnet5/fda1b39607ea6f07e41ddce22d9d5f8360ded581/conceptnet5/support_data/rw/rw-all.csv", checksum: "cce85adc682df2ed75f0aa18ddddd2a9"}
  - {dest: assets/simlex999/SimLex-999.txt, url: "https://raw.githubusercontent.com/commonsense/conceptnet5/fda1b39607ea6f07e41ddce22d9d5f8360ded581/conceptnet5/support_data/simlex/SimLex-999.txt", checksum: "406383a0f16c060200662f4d7798ec34"}
  - {dest: assets/simverb3500/SimVerb-3500.txt, url: "https://raw.githubusercontent.com/cambridgeltl/bio-simverb/6b1c98f8fdee9bedd27e9dd9c35ab5573caead74/wvlib/word-similarities/simVerb-3500/data/SimVerb-3500.txt", checksum: "d4e17525e40f42248a63ae4d6606be91"}
  - {dest: assets/sst2-typos/typo_test_0.txt, url: "https://raw.githubusercontent.com/tigerchen52/LOVE/4893da77aaa198687ae35f8e8980ec450991d476/extrinsic/bert_text_classification/data/typo_test_0.txt", checksum: "f8f49ee1b37ec68b0e8977fbe33761e2"}
  - {dest: assets/sst2-typos/typo_test_10.txt, url: "https://raw.githubusercontent.com/tigerchen52/LOVE/4893da77aaa198687ae35f8e8980ec450991d476/extrinsic/bert_text_classification/data/typo_test_10.txt", checksum: "4eee1c68e6ad112d4a1bf74acc0220a7"}
  - {dest: assets/sst2-typos/typo_test_20.txt, url: "https://raw.githubusercontent.com/tigerchen52/LOVE/4893da77aaa198687ae35f8e8980ec450991d476/extrinsic/bert_text_classification/data/typo_test_20.txt", checksum: "6262d5129f2ed9f5cc51b2b7823697fd"}
  - {dest: assets/sst2-typos/typo_test_30.txt, url: "https://raw.githubusercontent.com/tigerchen52/LOVE/4893da77aaa198687ae35f8e8980ec450991d476/extrinsic/bert_text_classification/data/typo_test_30.txt", checksum: "16008650a81ca5e5a326f9500320e0dc"}
  - {dest: assets/sst2-typos/typo_test_40.txt, url: "https://raw.githubusercontent.com/tigerchen52/LOVE/4893da77aaa198687ae35f8e8980ec450991d476/extrinsic/bert_text_classification/data/typo_test_40.txt", checksum: "1ecfb1deba9e1eb808be599c34f47cf6"}
  - {dest: assets/sst2-typos/typo_test_50.txt, url: "https://raw.githubusercontent.com/tigerchen52/LOVE/4893da77aaa198687ae35f8e8980ec450991d476/extrinsic/bert_text_classification/data/typo_test_50.txt", checksum: "4008020d99eb7cf713d84ca0c3d6ce51"}
  - {dest: assets/sst2-typos/typo_test_60.txt, url: "https://raw.githubusercontent.com/tigerchen52/LOVE/4893da77aaa198687ae35f8e8980ec450991d476/extrinsic/bert_text_classification/data/typo_test_60.txt", checksum: "6125452e2af7feebe43707649dea7b78"}
  - {dest: assets/sst2-typos/typo_test_70.txt, url: "https://raw.githubusercontent.com/tigerchen52/LOVE/4893da77aaa198687ae35f8e8980ec450991d476/extrinsic/bert_text_classification/data/typo_test_70.txt", checksum: "d7125d3e8ae17ba0f78b7faed9d4a8a4"}
  - {dest: assets/sst2-typos/typo_test_80.txt, url: "https://raw.githubusercontent.com/tigerchen52/LOVE/4893da77aaa198687ae35f8e8980ec450991d476/extrinsic/bert_text_classification/data/typo_test_80.txt", checksum: "3a23b959994f710cb881b2b9c8977e24"}
  - {dest: assets/sst2-typos/typo_test_90.txt, url: "https://raw.githubusercontent.com/tigerchen52/LOVE/4893da77aaa198687ae35f8e8980ec450991d476/extrinsic/bert_text_classification/data/typo_test_90.txt", checksum: "273a6439efee23b2ecf61f49ff0259d6"}
  - {dest: assets/sst2/stsa.binary.dev, url: "https://raw.githubusercontent.com/harvardnlp/sent-conv-torch/d61ded09c99c0199d8c5bca946cd65864de2b296/data/stsa.binary.dev", checksum: "b627414c0778ffbe284336ba2a34e518"}
  - {dest: assets/sst2/stsa.binary.test, url: "https://raw.githubusercontent.com/harvardnlp/sent-conv-torch/d61ded09c99c0199d8c5bca946cd65864de2b296/data/stsa.binary.test", checksum: "797f1305da9a23378a0168a387453dcf"}
  - {dest: assets/sst2/stsa.binary.train, url: "https://raw.githubusercontent.com/harvardnlp/sent-conv-torch/d61ded09c99c0199d8c5bca946cd65864de2b296/data/stsa.binary.train", checksum: "fe0d92b0d9638921562e7082e0d6f137"}
  - {dest: assets/sst5/stsa.fine.dev, url: "https://raw.githubusercontent.com/harvardnlp/sent-conv-torch/d61ded09c99c0199d8c5bca946cd65864de2b296/data/stsa.fine.dev", checksum: "22a483407dbb6be6a141d84ce669006f"}
  - {dest: assets/sst5/stsa.fine.test, url: "https://raw.githubusercontent.com/harvardnlp/sent-conv-torch/d61ded09c99c0199d8c5bca946cd65864de2b296/data/stsa.fine.test", checksum: "36e6cf007139356976533f9b0d0a7954"}
  - {dest: assets/sst5/stsa.fine.train, url: "https://raw.githubusercontent.com/harvardnlp/sent-conv-torch/d61ded09c99c0199d8c5bca946cd65864de2b296/data/stsa.fine.train", checksum: "09d69926addc03894c0f7a282d50511e"}
  - {dest: assets/th-simlex999/th-simlex-999.csv, url: "https://raw.githubusercontent.com/gwohlgen/thai_word_similarity/8952662a22596c9489fc970259448a0426279c58/th-simlex-999.csv", checksum: "cc41ceb9b2c8fcb3efd3a5030fcedf09"}
  - {dest: assets/trec/TREC.test.all, url: "https://raw.githubusercontent.com/harvardnlp/sent-conv-torch/d61ded09c99c0199d8c5bca946cd65864de2b296/data/TREC.test.all", checksum: "0e43dfe89110e97af7e7d5c5dbc55293"}
  - {dest: assets/trec/TREC.train.all, url: "https://raw.githubusercontent.com/harvardnlp/sent-conv-torch/d61ded09c99c0199d8c5bca946cd65864de2b296/data/TREC.train.all", checksum: "c62c403d02ef12ad46da9bfb308473d4"}
  - {dest: assets/umnsrs/UMNSRS-rel.txt, url: "https://raw.githubusercontent.com/cambridgeltl/bio-simverb/6b1c98f8fdee9bedd27e9dd9c35ab5573caead74/wvlib/word-similarities/UMNSRS/UMNSRS-rel.txt", checksum: "4cbaef7c51c01661d1c9a99a55690b5e"}
  - {dest: assets/umnsrs/UMNSRS-sim.txt, url: "https://raw.githubusercontent.com/cambridgeltl/bio-simverb/6b1c98f8fdee9bedd27e9dd9c35ab5573caead74/wvlib/word-similarities/UMNSRS/UMNSRS-sim.txt", checksum: "237d7943fa0f457c56f8d8f22741c117"}
  - {dest: assets/wnut17/emerging.dev.conll, url: "https://raw.githubusercontent.com/leondz/emerging_entities_17/e52a2d2a71ac1a051ca2d532eef28653c5c02603/emerging.dev.conll", checksum: "29ad3845ac26a060fa3eecce3eb6c0fb"}
  - {dest: assets/wnut17/emerging.test.annotated, url: "https://raw.githubusercontent.com/leondz/emerging_entities_17/e52a2d2a71ac1a051ca2d532eef28653c5c02603/emerging.test.annotated", checksum: "811aac4001facfa08a1b56ee0a9c094a"}
  - {dest: assets/wnut17/wnut17train.conll, url: "https://raw.githubusercontent.com/leondz/emerging_entities_17/e52a2d2a71ac1a051ca2d532eef28653c5c02603/wnut17train.conll", checksum: "c213127d9438fb2c64fe0fabe8644489"}
  - {dest: assets/wordsim353/combined.tab, url: "https://raw.githubusercontent.com/commonsense/conceptnet5/fda1b39607ea6f07e41ddce22d9d5f8360ded581/conceptnet5/support_data/wordsim-353/combined.tab", checksum: "77c187f17a8f033cde91983c665c3e71"}
  - {dest: assets/zh240/240.txt, url: "https://raw.githubusercontent.com/Leonard-Xu/CWE/bc55e88a4be9480d585f009e36ce169ec041ae15/data/240.txt", checksum: "13dabd6c9f45843f62e652c036da3c60"}
  - {dest: assets/enwiki/wiki_00, url: "${vars.enwiki_url}/wiki_00", checksum: "835ceb09c001c0828468d79c34a6e3d5"}
  - {dest: assets/enwiki/wiki_01, url: "${vars.enwiki_url}/wiki_01", checksum: "0872e89c922595c97ad298c35aef8c09"}
  - {dest: assets/enwiki/wiki_02, url: "${vars.enwiki_url}/wiki_02", checksum: "7bd898a360e0d373858c4e98b01f1c67"}
  - {dest: assets/enwiki/wiki_03, url: "${vars.enwiki_url}/wiki_03", checksum: "3bb184e6db7bd5073f5e01a95a24123c"}
  - {dest: assets/enwiki/wiki_04, url: "${vars.enwiki_url}/wiki_04", checksum: "0de211b564019de869ac96abb03b190d"}
  - {dest: assets/enwiki/wiki_05, url: "${vars.enwiki_url}/wiki_05", checksum: "ee0939b4a9b362ad1c09bdc5bda5bc87"}
  - {dest: assets/enwiki/wiki_06, url: "${vars.enwiki_url}/wiki_06", checksum: "f3794836787d9189ee2638eaf255de11"}
  - {dest: assets/enwiki/wiki_07, url: "${vars.enwiki_url}/wiki_07", checksum: "1d4ed535e31403836d7d686aebc868b8"}
  - {dest: assets/enwiki/wiki_08, url: "${vars.enwiki_url}/wiki_08", checksum: "19ea306645bd81cdc25555742c2b7de6"}
  - {dest: assets/enwiki/wiki_09, url: "${vars.enwiki_url}/wiki_09", checksum: "e5b60e73098b36931fc26f1b2a9c56c2"}
  - {dest: assets/enwiki/wiki_10, url: "${vars.enwiki_url}/wiki_10", checksum: "09014c5ecc3f2f9b5a8cdcb50bfc2b93"}
  - {dest: assets/enwiki/wiki_11, url: "${vars.enwiki_url}/wiki_11", checksum: "73086ce3f3e14f9229fe351cfe5bfb01"}
  - {dest: assets/enwiki/wiki_12, url: "${vars.enwiki_url}/wiki_12", checksum: "4a9e9764b4fc47869369c058155dda89"}
  - {dest: assets/enwiki/wiki_13, url: "${vars.enwiki_url}/wiki_13", checksum: "1bed74984daf34b8a47a1d10f648541d"}
  - {dest: assets/enwiki/wiki_14, url: "${vars.enwiki_url}/wiki_14", checksum: "00e46b4710fd612cd7778464d663ef9b"}
  - {dest: assets/enwiki/wiki_15, url: "${vars.enwiki_url}/wiki_15", checksum: "bce7f48ad6aaec1a33ad8fe9b3c4745d"}
  - {dest: assets/enwiki/wiki_16, url: "${vars.enwiki_url}/wiki_16", checksum: "3940302e32a603303c21f073adbf7c2d"}
  - {dest: assets/enwiki/wiki_17, url: "${vars.enwiki_url}/wiki_17", checksum: "919523e90de0fad777d638156d457f6c"}
  - {dest: assets/enwiki/wiki_18, url: "${vars.enwiki_url}/wiki_18", checksum: "20bc3b7777d8b5c1107c05c46b5299d7"}
  - {dest: assets/enwiki/wiki_19, url: "${vars.enwiki_url}/wiki_19", checksum: "8f68abc5d7efbfc0500f8d855039f440"}
  - {dest: assets/enwiki/wiki_20, url: "${vars.enwiki_url}/wiki_20", checksum: "805c162b146320c0abd3d830cd642773"}
  - {dest: assets/enwiki/wiki_21, url: "${vars.enwiki_url}/wiki_21", checksum: "1199eed72c9ed290686ec383c3239599"}
  - {dest: assets/enwiki/wiki_22, url: "${vars.enwiki_url}/wiki_22", checksum: "ff56ad16a1961ba51095011f1a48e675"}
  - {dest: assets/enwiki/wiki_23, url: "${vars.enwiki_url}/wiki_23", checksum: "d97eae81d16c7881b1de2d1a4d801d68"}
  - {dest: assets/enwiki/wiki_24, url: "${vars.enwiki_url}/wiki_24", checksum: "8a972a2a10d973b09cc0cf124616a9c5"}
  - {dest: assets/enwiki/wiki_25, url: "${vars.enwiki_url}/wiki_25", checksum: "5d668a1da98a36e19d2f259f7953eb05"}
  - {dest: assets/enwiki/wiki_26, url: "${vars.enwiki_url}/wiki_26", checksum: "23fafe531f732fee671699e5d229d9f1"}
  - {dest: assets/enwiki/wiki_27, url: "${vars.enwiki_url}/wiki_27", checksum: "583b4b562a02f25ebe1bc29b8221ac02"}
  - {dest: assets/enwiki/wiki_28, url: "${vars.enwiki_url}/wiki_28", checksum: "ebeba48588f664c1015340723e21ed4b"}
  - {dest: assets/enwiki/wiki_29, url: "${vars.enwiki_url}/wiki_29", checksum: "8470640e7fd1269911cd00d2fc42d065"}
  - {dest: assets/enwiki/wiki_30, url: "${vars.enwiki_url}/wiki_30", checksum: "c4b3aeec7937916c9209e742ca5f3acd"}
  - {dest: assets/enwiki/wiki_31, url: "${vars.enwiki_url}/wiki_31", checksum: "5f771d24e6962c8039a709a1c93f75f0"}
  - {dest: assets/enwiki/wiki_32, url: "${vars.enwiki_url}/wiki_32", checksum: "6cf7a07a88008c751bd10b851bd434e5"}
  - {dest: assets/enwiki/wiki_33, url: "${vars.enwiki_url}/wiki_33", checksum: "928d6e9d69a6280a2ec09ad0bb5bd537"}
  - {dest: assets/enwiki/wiki_34, url: "${vars.enwiki_url}/wiki_34", checksum: "1addbebbdcd8a53e79edd17c9220533a"}
  - {dest: assets/enwiki/wiki_35, url: "${vars.enwiki_url}/wiki_35", checksum: "b912254ad22431bfa9f9821f0811ecdf"}
  - {dest: assets/enwiki/wiki_36, url: "${vars.enwiki_url}/wiki_36", checksum: "be0ef96b3a4844b3f14467a9eab40f9b"}
  - {dest: assets/enwiki/wiki_37, url: "${vars.enwiki_url}/wiki_37", checksum: "4f81d5512c82bf9294363e4f1f0ac897"}
  - {dest: assets/enwiki/wiki_38, url: "${vars.enwiki_url}/wiki_38", checksum: "0ce2d26406c3a28bbb46f81ec193c40a"}
  - {dest: assets/enwiki/wiki_39, url: "${vars.enwiki_url}/wiki_39", checksum: "cfd35dce7d4027c0eeb5e009fefd85da"}
  - {dest: assets/crw-dev/context/abductor.txt, url: "${vars.crw_url}/abductor.txt", checksum: "a2a8c09d88b49dfea8cf3552137b610d"}
  - {dest: assets/crw-dev/context/absorbance.txt, url: "${vars.crw_url}/absorbance.txt", checksum: "bfa19f5160720dd7b1e05944798fc71f"}
  - {dest: assets/crw-dev/context/acceptable.txt, url: "${vars.crw_url}/acceptable.txt", checksum: "b1a0f7560d154c279b784bfb8fbffc24"}
  - {dest: assets/crw-dev/context/acceptance.txt, url: "${vars.crw_url}/acceptance.txt", checksum: "db6f243975a74129b022d49bb53097a3"}
  - {dest: assets/crw-dev/context/accomplished.txt, url: "${vars.crw_url}/accomplished.txt", checksum: "4998703fd2d7006e6f956016c95acfcc"}
  - {dest: assets/crw-dev/context/accordance.txt, url: "${vars.crw_url}/accordance.txt", checksum: "19755710c0f8d1bd6c075d4b2d68d761"}
  - {dest: assets/crw-dev/context/adventism.txt, url: "${vars.crw_url}/adventism.txt", checksum: "93c3b35856622b14018b1dda7fac9408"}
  - {dest: assets/crw-dev/context/advisory.txt, url: "${vars.crw_url}/advisory.txt", checksum: "16697cfcf481e04211cc0b98196573c1"}
  - {dest: assets/crw-dev/context/afghani.txt, url: "${vars.crw_url}/afghani.txt", checksum: "86a7d360a778cf6a92abe75681109fcc"}
  - {dest: assets/crw-dev/context/amateurish.txt, url: "${vars.crw_url}/amateurish.txt", checksum: "b41fcf6b9540fba5d20ac8abc503038e"}
  - {dest: assets/crw-dev/context/anaesthetics.txt, url: "${vars.crw_url}/anaesthetics.txt", checksum: "d44bfe1e0c7b0b9dee8b6c0bf2b14d0a"}
  - {dest: assets/crw-dev/context/angrier.txt, url: "${vars.crw_url}/angrier.txt", checksum: "5f9b1e533e7c54ac9f060132f53f81ff"}
  - {dest: assets/crw-dev/context/antagonize.txt, url: "${vars.crw_url}/antagonize.txt", checksum: "cf1c654b8e219167733cc65baf372cb0"}
  - {dest: assets/crw-dev/context/antechamber.txt, url: "${vars.crw_url}/antechamber.txt", checksum: "b1b5b325945338bc790a9f1cf750821d"}
  - {dest: assets/crw-dev/context/anticancer.txt, url: "${vars.crw_url}/anticancer.txt", checksum: "ed0404361890dffb5b7306c4c2e65c1d"}
  - {dest: assets/crw-dev/context/antipsychotics.txt, url: "${vars.crw_url}/antipsychotics.txt", checksum: "39812ee51e34265250d875e50b32092e"}
  - {dest: assets/crw-dev/context/aspirate.txt, url: "${vars.crw_url}/aspirate.txt", checksum: "276380a57f63620df78cf26d070e1014"}
  - {dest: assets/crw-dev/context/assessment.txt, url: "${vars.crw_url}/assessment.txt", checksum: "97d93d0002722cabb898b389f7daa46f"}
  - {dest: assets/crw-dev/context/assigned.txt, url: "${vars.crw_url}/assigned.txt", checksum: "aa19fafbfbe9307f22ab8b63b239a74e"}
  - {dest: assets/crw-dev/context/associations.txt, url: "${vars.crw_url}/associations.txt", checksum: "c3c08a25f678ed6c1b110033cd7a8de6"}
  - {dest: assets/crw-dev/context/astonish.txt, url: "${vars.crw_url}/astonish.txt", checksum: "ef17b5a9dea11fdb15cdec59afbd9b7f"}
  - {dest: assets/crw-dev/context/astronomical.txt, url: "${vars.crw_url}/astronomical.txt", checksum: "043b8e970f7f7747f25e7cabb3c22fca"}
  - {dest: assets/crw-dev/context/attackers.txt, url: "${vars.crw_url}/attackers.txt", checksum: "44a0248aee6e00951c1c322d66e20a01"}
  - {dest: assets/crw-dev/context/attendance.txt, url: "${vars.crw_url}/attendance.txt", checksum: "dc2fccd9b00f964211cdac35cf2d075f"}
  - {dest: assets/crw-dev/context/attractor.txt, url: "${vars.crw_url}/attractor.txt", checksum: "273723c3db2afc516c62123c9d325f1e"}
  - {dest: assets/crw-dev/context/autobiographies.txt, url: "${vars.crw_url}/autobiographies.txt", checksum: "2ce857f6e5b127233f5376f02518bd4b"}
  - {dest: assets/crw-dev/context/automates.txt, url: "${vars.crw_url}/automates.txt", checksum: "d139ac77ea0ea07115312f6517b19a4b"}
  - {dest: assets/crw-dev/context/backwardness.txt, url: "${vars.crw_url}/backwardness.txt", checksum: "6900d8a5c2c3e34d6c7b4b2defffe682"}
  - {dest: assets/crw-dev/context/behaviorist.txt, url: "${vars.crw_url}/behaviorist.txt", checksum: "f0cdea56ab25e846c0072208ae27e897"}
  - {dest: assets/crw-dev/context/believing.txt, url: "${vars.crw_url}/believing.txt", checksum: "6a3a563d72398922293b39c0e3a42bf8"}
  - {dest: assets/crw-dev/context/bestowal.txt, url: "${vars.crw_url}/bestowal.txt", checksum: "ef3d7e9d18201852f68e87c4ce937fdc"}
  - {dest: assets/crw-dev/context/bibliographies.txt, url: "${vars.crw_url}/bibliographies.txt", checksum: "82a423d853388d4270cde664dbe790d8"}
  - {dest: assets/crw-dev/context/blunders.txt, url: "${vars.crw_url}/blunders.txt", checksum: "deebc6b67cd60dffa2f57694c7d02594"}
  - {dest: assets/crw-dev/context/boastful.txt, url: "${vars.crw_url}/boastful.txt", checksum: "99c06ad965e0eafd38138df66e53186f"}
  - {dest: assets/crw-dev/context/breather.txt, url: "${vars.crw_url}/breather.txt", checksum: "2c6556d3103a391d2ba5591578593e9d"}
  - {dest: assets/crw-dev/context/brigadier.txt, url: "${vars.crw_url}/brigadier.txt", checksum: "f7579967b233df9af41ab93b2ff9d812"}
  - {dest: assets/crw-dev/context/brisker.txt, url: "${vars.crw_url}/brisker.txt", checksum: "e6a0df9ef5f0d6a95735c03d84d9dce5"}
  - {dest: assets/crw-dev/context/campfires.txt, url: "${vars.crw_url}/campfires.txt", checksum: "e4606079659a8bb401636c00a93eeeeb"}
  - {dest: assets/crw-dev/context/capitalised.txt, url: "${vars.crw_url}/capitalised.txt", checksum: "d16fbb8c1feea654b15e49cbff81e3dc"}
  - {dest: assets/crw-dev/context/carbonic.txt, url: "${vars.crw_url}/carbonic.txt", checksum: "5f4835add7352401e75573e38c5264bc"}
  - {dest: assets/crw-dev/context/carburettors.txt, url: "${vars.crw_url}/carburettors.txt", checksum: "e2d1693be7593b4079d6d115d1c0f69c"}
  - {dest: assets/crw-dev/context/ceaseless.txt, url: "${vars.crw_url}/ceaseless.txt", checksum: "135e4b494b7d799e8507298975b1169e"}
  - {dest: assets/crw-dev/context/cession.txt, url: "${vars.crw_url}/cession.txt", checksum: "d5f838a7f99c2720ddbf73badfd9955b"}
  - {dest: assets/crw-dev/context/championship.txt, url: "${vars.crw_url}/championship.txt", checksum: "d53e14491ed6efd9fec4de6c5bc249bc"}
  - {dest: assets/crw-dev/context/characters.txt, url: "${vars.crw_url}/characters.txt", checksum: "4646d6cc1e6b2156323889e94c274162"}
  - {dest: assets/crw-dev/context/circumferential.txt, url: "${vars.crw_url}/circumferential.txt", checksum: "bb17b9ad6bd2d4bfa58e86619b4f318b"}
  - {dest: assets/crw-dev/context/circumnavigate.txt, url: "${vars.crw_url}/circumnavigate.txt", checksum: "d923f8c873480ddb75daba2a3b533b51"}
  - {dest: assets/crw-dev/context/circumpolar.txt, url: "${vars.crw_url}/circumpolar.txt", checksum: "a874418fc2925b124735fc3f8d11be75"}
  - {dest: assets/crw-dev/context/circumscribed.txt, url: "${vars.crw_url}/circumscribed.txt", checksum: "893b8da8acb346e3bd4437f19db958dc"}
  - {dest: assets/crw-dev/context/circumspect.txt, url: "${vars.crw_url}/circumspect.txt", checksum: "7d40d77efe546a1b04225ee8f2eb6edf"}
  - {dest: assets/crw-dev/context/circumstances.txt, url: "${vars.crw_url}/circumstances.txt", checksum: "ea5f9c21e8e8bde9df6393df600da3ac"}
  - {dest: assets/crw-dev/context/circumvented.txt, url: "${vars.crw_url}/circumvented.txt", checksum: "c7f3c0b314f0d8305d36281c79b90bfb"}
  - {dest: assets/crw-dev/context/circumventing.txt, url: "${vars.crw_url}/circumventing.txt", checksum: "7d0001e9f87352770cea870b9a17c89e"}
  - {dest: assets/crw-dev/context/clients.txt, url: "${vars.crw_url}/clients.txt", checksum: "b6065c54009601cb7c919fe531f3bbee"}
  - {dest: assets/crw-dev/context/coeducation.txt, url: "${vars.crw_url}/coeducation.txt", checksum: "b85e6c5384e01dab3c6f9c16dd80f711"}
  - {dest: assets/crw-dev/context/cofactors.txt, url: "${vars.crw_url}/cofactors.txt", checksum: "e6d4dab6a189ba95c179bad8b3d7c53d"}
  - {dest: assets/crw-dev/context/cognizance.txt, url: "${vars.crw_url}/cognizance.txt", checksum: "6d1a264686de205ff2038340baed4089"}
  - {dest: assets/crw-dev/context/collected.txt, url: "${vars.crw_url}/collected.txt", checksum: "c4f1c8b7c36d97dfafac5ea452068f4b"}
  - {dest: assets/crw-dev/context/colonise.txt, url: "${vars.crw_url}/colonise.txt", checksum: "bb965320d53e64ccdbaf1f9278562151"}
  - {dest: assets/crw-dev/context/combust.txt, url: "${vars.crw_url}/combust.txt", checksum: "f5bf3293bde4636d65eecf5ea71598d9"}
  - {dest: assets/crw-dev/context/combusted.txt, url: "${vars.crw_url}/combusted.txt", checksum: "60ceb7b3febb33930b17b9c289899353"}
  - {dest: assets/crw-dev/context/commissions.txt, url: "${vars.crw_url}/commissions.txt", checksum: "a524f9eb38818bed3332be2623fcf170"}
  - {dest: assets/crw-dev/context/communistic.txt, url: "${vars.crw_url}/communistic.txt", checksum: "d5bee073a4aaecf7224202f67300545a"}
  - {dest: assets/crw-dev/context/computer.txt, url: "${vars.crw_url}/computer.txt", checksum: "e8ca9b6381d66f28194db5d97b6c746b"}
  - {dest: assets/crw-dev/context/concavity.txt, url: "${vars.crw_url}/concavity.txt", checksum: "3f4ae128e4f15e879eec5471681fa979"}
  - {dest: assets/crw-dev/context/concerning.txt, url: "${vars.crw_url}/concerning.txt", checksum: "7975e254e240e35d2fb276b11c5201cd"}
  - {dest: assets/crw-dev/context/concerts.txt, url: "${vars.crw_url}/concerts.txt", checksum: "ec274021ccaec273fc1c981f41272a7d"}
  - {dest: assets/crw-dev/context/concurrencies.txt, url: "${vars.crw_url}/concurrencies.txt", checksum: "a027301edc5ed3b76a3136cbc1007012"}
  - {dest: assets/crw-dev/context/condensing.txt, url: "${vars.crw_url}/condensing.txt", checksum: "884cecf8a5eca725b009b8f42526dd85"}
  - {dest: assets/crw-dev/context/conductive.txt, url: "${vars.crw_url}/conductive.txt", checksum: "b3bdff8c901eb8b07125bb271133ab2e"}
  - {dest: assets/crw-dev/context/confluent.txt, url: "${vars.crw_url}/confluent.txt", checksum: "e54b888a852700d5300b3830b0f23a26"}
  - {dest: assets/crw-dev/context/conformations.txt, url: "${vars.crw_url}/conformations.txt", checksum: "6576e1c57a81ef416e08cd99d690814c"}
  - {dest: assets/crw-dev/context/congeniality.txt, url: "${vars.crw_url}/congeniality.txt", checksum: "91eb1e66fcc31c06eef428563102319d"}
  - {dest: assets/crw-dev/context/connectedness.txt, url: "${vars.crw_url}/connectedness.txt", checksum: "aaadaaf6cb92aaa49a8c598ba646fb4a"}
  - {dest: assets/crw-dev/context/consciousness.txt, url: "${vars.crw_url}/consciousness.txt", checksum: "705e77da61f3619171a33db09cb8725d"}
  - {dest: assets/crw-dev/context/consequences.txt, url: "${vars.crw_url}/consequences.txt", checksum: "02974efd5e1c22fa10d0220d06438d33"}
  - {dest: assets/crw-dev/context/considerable.txt, url: "${vars.crw_url}/considerable.txt", checksum: "657134f66d71a00340a5d9aa92bd273e"}
  - {dest: assets/crw-dev/context/constrict.txt, url: "${vars.crw_url}/constrict.txt", checksum: "f8639427641db6fb04f8b49e09008ca2"}
  - {dest: assets/crw-dev/context/contrarily.txt, url: "${vars.crw_url}/contrarily.txt", checksum: "56bf31997194a1999dfe0a67ca5c0218"}
  - {dest: assets/crw-dev/context/contrastive.txt, url: "${vars.crw_url}/contrastive.txt", checksum: "6f1868ba3cdb19e5a5563230e4171d40"}
  - {dest: assets/crw-dev/context/contravene.txt, url: "${vars.crw_url}/contravene.txt", checksum: "3c9bab3e2c023491ed34bb831de6d1e5"}
  - {dest: assets/crw-dev/context/contravened.txt, url: "${vars.crw_url}/contravened.txt", checksum: "70d9e2cc5c2a3fb89f1aed44b6d4ef20"}
  - {dest: assets/crw-dev/context/copilot.txt, url: "${vars.crw_url}/copilot.txt", checksum: "71fb0e4c79fbdff2aea0f2972de49a35"}
  - {dest: assets/crw-dev/context/correspondence.txt, url: "${vars.crw_url}/correspondence.txt", checksum: "9537bd5b56bd174fa2b042942b992230"}
  - {dest: assets/crw-dev/context/cosigned.txt, url: "${vars.crw_url}/cosigned.txt", checksum: "7829992c601b1a30b99e8dc6b16d2716"}
  - {dest: assets/crw-dev/context/cosponsors.txt, url: "${vars.crw_url}/cosponsors.txt", checksum: "69e5e9b3eca14eadc7d23ad3fb878443"}
  - {dest: assets/crw-dev/context/cowboys.txt, url: "${vars.crw_url}/cowboys.txt", checksum: "7d74556e1e91ae58d06c5f05d48f0ee8"}
  - {dest: assets/crw-dev/context/criticality.txt, url: "${vars.crw_url}/criticality.txt", checksum: "99038c1c7028724ca2ea2510eda875a2"}
  - {dest: assets/crw-dev/context/customise.txt, url: "${vars.crw_url}/customise.txt", checksum: "508454b1c8bd413797fa536c71087eb7"}
  - {dest: assets/crw-dev/context/cuteness.txt, url: "${vars.crw_url}/cuteness.txt", checksum: "0f4d4bc2b4bc288910cfcfb1e66a04a0"}
  - {dest: assets/crw-dev/context/cynically.txt, url: "${vars.crw_url}/cynically.txt", checksum: "a25e4cda18ff785a80406fde093e3a53"}
  - {dest: assets/crw-dev/context/debarred.txt, url: "${vars.crw_url}/debarred.txt", checksum: "049af41cd1722f03fe2dc4b0a8c8123f"}
  - {dest: assets/crw-dev/context/deceitful.txt, url: "${vars.crw_url}/deceitful.txt", checksum: "215a3c65ab43b835e34541ac509a5ee4"}
  - {dest: assets/crw-dev/context/deciphering.txt, url: "${vars.crw_url}/deciphering.txt", checksum: "1871f4e4f5e367ccd51c272f8544be51"}
  - {dest: assets/crw-dev/context/decompositions.txt, url: "${vars.crw_url}/decompositions.txt", checksum: "4139294361193c378c3d7dde304664b2"}
  - {dest: assets/crw-dev/context/deforming.txt, url: "${vars.crw_url}/deforming.txt", checksum: "24c068cba21652f0bc738ab5edd7ec35"}
  - {dest: assets/crw-dev/context/demanded.txt, url: "${vars.crw_url}/demanded.txt", checksum: "e163f79e4244da890d46b372ef6c0f94"}
  - {dest: assets/crw-dev/context/demerit.txt, url: "${vars.crw_url}/demerit.txt", checksum: "c3244830d6229278b025f1f7a1ddcf53"}
  - {dest: assets/crw-dev/context/democratize.txt, url: "${vars.crw_url}/democratize.txt", checksum: "fcac7fc8942773c061166f5b97f050fe"}
  - {dest: assets/crw-dev/context/designed.txt, url: "${vars.crw_url}/designed.txt", checksum: "b442fcd6080954425c9c28840fbb042e"}
  - {dest: assets/crw-dev/context/designs.txt, url: "${vars.crw_url}/designs.txt", checksum: "70e47995c452b5ca936b6f0d277f4dce"}
  - {dest: assets/crw-dev/context/destabilization.txt, url: "${vars.crw_url}/destabilization.txt", checksum: "c48c0cf962778b560aa70e8cbf3d4de0"}
  - {dest: assets/crw-dev/context/destroyers.txt, url: "${vars.crw_url}/destroyers.txt", checksum: "4a3f65e8a4d576ac0c6da17cd0e223ed"}
  - {dest: assets/crw-dev/context/detestable.txt, url: "${vars.crw_url}/detestable.txt", checksum: "47f62cf6712b1d89f94c656b873b46ae"}
  - {dest: assets/crw-dev/context/devilish.txt, url: "${vars.crw_url}/devilish.txt", checksum: "ea073771fe2831015d7a34a6962ef0ea"}
  - {dest: assets/crw-dev/context/diagonals.txt, url: "${vars.crw_url}/diagonals.txt", checksum: "e146e7eb28d708bbb6658869a88b82f9"}
  - {dest: assets/crw-dev/context/difference.txt, url: "${vars.crw_url}/difference.txt", checksum: "3659ae6a11aeb0b50bb5cb1ff25f99af"}
  - {dest: assets/crw-dev/context/differences.txt, url: "${vars.crw_url}/differences.txt", checksum: "187bfb266bd4c5b59a5b072243712ab8"}
  - {dest: assets/crw-dev/context/disavowed.txt, url: "${vars.crw_url}/disavowed.txt", checksum: "06225b32a69760baa0f5b90ef4d1bb74"}
  - {dest: assets/crw-dev/context/disbelieving.txt, url: "${vars.crw_url}/disbelieving.txt", checksum: "50dc34c3b6059eadf661edb8f7942631"}
  - {dest: assets/crw-dev/context/discernment.txt, url: "${vars.crw_url}/discernment.txt", checksum: "7b099933098e150827214f9523ee18fa"}
  - {dest: assets/crw-dev/context/discipleship.txt, url: "${vars.crw_url}/discipleship.txt", checksum: "cc44850bfd934d6be8e8e8a4dffc1a35"}
  - {dest: assets/crw-dev/context/discolor.txt, url: "${vars.crw_url}/discolor.txt", checksum: "9991bfbdd33d715266b1df48f5cf4e66"}
  - {dest: assets/crw-dev/context/discontinuous.txt, url: "${vars.crw_url}/discontinuous.txt", checksum: "061aac8354d27ada50b513d9c393c346"}
  - {dest: assets/crw-dev/context/disinvestment.txt, url: "${vars.crw_url}/disinvestment.txt", checksum: "1f9b3fddd1b3cfc464bb0093edbcb703"}
  - {dest: assets/crw-dev/context/dispersive.txt, url: "${vars.crw_url}/dispersive.txt", checksum: "c247b2e300482f4f8ef3825802a9e782"}
  - {dest: assets/crw-dev/context/dissolved.txt, url: "${vars.crw_url}/dissolved.txt", checksum: "d71fdfd69e7583238033fb2eccc34850"}
  - {dest: assets/crw-dev/context/distillate.txt, url: "${vars.crw_url}/distillate.txt", checksum: "0da57903bd0980deb58b7fe1d6a1ef20"}
  - {dest: assets/crw-dev/context/distrustful.txt, url: "${vars.crw_url}/distrustful.txt", checksum: "49f977f707ed4b00bf121fcdec5c7558"}
  - {dest: assets/crw-dev/context/drownings.txt, url: "${vars.crw_url}/drownings.txt", checksum: "f1b2cea9521852e66f61e0181ecfe5ec"}
  - {dest: assets/crw-dev/context/ejector.txt, url: "${vars.crw_url}/ejector.txt", checksum: "3d17cc491f01441e37428133cac48aed"}
  - {dest: assets/crw-dev/context/embellishment.txt, url: "${vars.crw_url}/embellishment.txt", checksum: "b4de3467e4aa9cf63f815b0c20abb066"}
  - {dest: assets/crw-dev/context/embroideries.txt, url: "${vars.crw_url}/embroideries.txt", checksum: "bce4c8e199a95eba0666911ed54682e3"}
  - {dest: assets/crw-dev/context/employed.txt, url: "${vars.crw_url}/employed.txt", checksum: "55d2d8928a24ce541b03ae6ab87c14cb"}
  - {dest: assets/crw-dev/context/employments.txt, url: "${vars.crw_url}/employments.txt", checksum: "f2b67b76a1a8155490b3a6d184931d0d"}
  - {dest: assets/crw-dev/context/encoded.txt, url: "${vars.crw_url}/encoded.txt", checksum: "78a9690bdf4e5dfe436afd5293dc6fe0"}
  - {dest: assets/crw-dev/context/encroachments.txt, url: "${vars.crw_url}/encroachments.txt", checksum: "ae981af16740ef1600c719a7903e1ea2"}
  - {dest: assets/crw-dev/context/encrusted.txt, url: "${vars.crw_url}/encrusted.txt", checksum: "f9414ecfa4ec6bbdaf4579139bf5fb3a"}
  - {dest: assets/crw-dev/context/encyclopaedic.txt, url: "${vars.crw_url}/encyclopaedic.txt", checksum: "3370614e1b1aa7fc2ea0064bce817704"}
  - {dest: assets/crw-dev/context/endangerment.txt, url: "${vars.crw_url}/endangerment.txt", checksum: "9fd34c0fc6acaac0ff37f98f40b63d8a"}
  - {dest: assets/crw-dev/context/engineering.txt, url: "${vars.crw_url}/engineering.txt", checksum: "171c4409e96610de981f5051f4cb96ab"}
  - {dest: assets/crw-dev/context/enjoining.txt, url: "${vars.crw_url}/enjoining.txt", checksum: "faf8d6ea382e9700527957d1e12f08a0"}
  - {dest: assets/crw-dev/context/enrollment.txt, url: "${vars.crw_url}/enrollment.txt", checksum: "4c3c97def8c5088ce78bdd58e5d04285"}
  - {dest: assets/crw-dev/context/entombment.txt, url: "${vars.crw_url}/entombment.txt", checksum: "078cca725b23617e0ffbc9aac54b1b74"}
  - {dest: assets/crw-dev/context/entrapped.txt, url: "${vars.crw_url}/entrapped.txt", checksum: "0c69b3f258b95cd18741914a9b29623e"}
  - {dest: assets/crw-dev/context/entrench.txt, url: "${vars.crw_url}/entrench.txt", checksum: "afbd3b497d65da65d86b636f5fdca909"}
  - {dest: assets/crw-dev/context/entwined.txt, url: "${vars.crw_url}/entwined.txt", checksum: "579c4a3e8190ce270a44efb22e2fc223"}
  - {dest: assets/crw-dev/context/enunciated.txt, url: "${vars.crw_url}/enunciated.txt", checksum: "a3e1b9214ad9e3a128f5ba3fe45579df"}
  - {dest: assets/crw-dev/context/eruptive.txt, url: "${vars.crw_url}/eruptive.txt", checksum: "ced2103b2f2cabdc1a51a62ddb8165ef"}
  - {dest: assets/crw-dev/context/establishment.txt, url: "${vars.crw_url}/establishment.txt", checksum: "53c7270edcd25229e9dd04da780db874"}
  - {dest: assets/crw-dev/context/evangelicalism.txt, url: "${vars.crw_url}/evangelicalism.txt", checksum: "64afbcac9e797ef8f1ed15650c158fa4"}
  - {dest: assets/crw-dev/context/excitations.txt, url: "${vars.crw_url}/excitations.txt", checksum: "b125eb2ca13de853cddbb954a78d3995"}
  - {dest: assets/crw-dev/context/excitedly.txt, url: "${vars.crw_url}/excitedly.txt", checksum: "b04b378e0b0a5793e16b6fc160650962"}
  - {dest: assets/crw-dev/context/exclaiming.txt, url: "${vars.crw_url}/exclaiming.txt", checksum: "424334c765572002f7088692e0a26956"}
  - {dest: assets/crw-dev/context/excrete.txt, url: "${vars.crw_url}/excrete.txt", checksum: "b19946c7bb72339b2d746b20815bbbf6"}
  - {dest: assets/crw-dev/context/exhibited.txt, url: "${vars.crw_url}/exhibited.txt", checksum: "c7dd0d2a60d4a690aef3a45a7996780f"}
  - {dest: assets/crw-dev/context/exporters.txt, url: "${vars.crw_url}/exporters.txt", checksum: "08d2ad55ae7d54fee1046c5cfb16d742"}
  - {dest: assets/crw-dev/context/expound.txt, url: "${vars.crw_url}/expound.txt", checksum: "ed3b35969f193d72be23f7eb9b74033f"}
  - {dest: assets/crw-dev/context/expounding.txt, url: "${vars.crw_url}/expounding.txt", checksum: "88e2c8dd10a4cfc16e21c3458a7268bc"}
  - {dest: assets/crw-dev/context/expressible.txt, url: "${vars.crw_url}/expressible.txt", checksum: "46d2258e2677defae604e5f029524ac9"}
  - {dest: assets/crw-dev/context/extending.txt, url: "${vars.crw_url}/extending.txt", checksum: "00653c9872179bb0788314a8cfddc258"}
  - {dest: assets/crw-dev/context/exterminator.txt, url: "${vars.crw_url}/exterminator.txt", checksum: "2b388cb732b86cecd33e6523ec71fbf0"}
  - {dest: assets/crw-dev/context/extractor.txt, url: "${vars.crw_url}/extractor.txt", checksum: "b807055f9896c80f958719d107fc714e"}
  - {dest: assets/crw-dev/context/extrasensory.txt, url: "${vars.crw_url}/extrasensory.txt", checksum: "74ee0ed5bbea7aa2fd72b5fecf934d49"}
  - {dest: assets/crw-dev/context/extraterritorial.txt, url: "${vars.crw_url}/extraterritorial.txt", checksum: "9122c3b8fab3ab31bfb5bef779793723"}
  - {dest: assets/crw-dev/context/fascinate.txt, url: "${vars.crw_url}/fascinate.txt", checksum: "aad60f822434a9fdb513cd44058d29db"}
  - {dest: assets/crw-dev/context/finality.txt, url: "${vars.crw_url}/finality.txt", checksum: "59f4070015c5c056dc1390067500848e"}
  - {dest: assets/crw-dev/context/flatulence.txt, url: "${vars.crw_url}/flatulence.txt", checksum: "55f847566d60e5acbd406ed115110932"}
  - {dest: assets/crw-dev/context/fluidity.txt, url: "${vars.crw_url}/fluidity.txt", checksum: "4d1c6f9bf54481772d3394126af1f6e4"}
  - {dest: assets/crw-dev/context/fording.txt, url: "${vars.crw_url}/fording.txt", checksum: "9f3bbabe1191bd5e2d4e37ce6a2b72c8"}
  - {dest: assets/crw-dev/context/foreigners.txt, url: "${vars.crw_url}/foreigners.txt", checksum: "e705e775c6fa9b113c4fb459c794c44e"}
  - {dest: assets/crw-dev/context/formalisms.txt, url: "${vars.crw_url}/formalisms.txt", checksum: "5665cccc56633e94283fa5f250dcf43c"}
  - {dest: assets/crw-dev/context/galvanic.txt, url: "${vars.crw_url}/galvanic.txt", checksum: "3fabfadde4710bd7aca5ac12ba2a3a14"}
  - {dest: assets/crw-dev/context/galvanize.txt, url: "${vars.crw_url}/galvanize.txt", checksum: "bbeb061eb8ca7ae8bd9948dd20d91215"}
  - {dest: assets/crw-dev/context/gardens.txt, url: "${vars.crw_url}/gardens.txt", checksum: "7e488f565092e08a56c6869917db593e"}
  - {dest: assets/crw-dev/context/gelatinous.txt, url: "${vars.crw_url}/gelatinous.txt", checksum: "ce292108de7b1d556f3f534463e34e65"}
  - {dest: assets/crw-dev/context/gibberish.txt, url: "${vars.crw_url}/gibberish.txt", checksum: "38ce0eb10391550cad096e97c74d1dd5"}
  - {dest: assets/crw-dev/context/gladness.txt, url: "${vars.crw_url}/gladness.txt", checksum: "90c49b116f8c66eec397cab463e82f50"}
  - {dest: assets/crw-dev/context/governance.txt, url: "${vars.crw_url}/governance.txt", checksum: "5bccc38263528b3f72ae6b253a75865a"}
  - {dest: assets/crw-dev/context/gravitated.txt, url: "${vars.crw_url}/gravitated.txt", checksum: "54428101c6f9fc2f97e15bd9f30069b3"}
  - {dest: assets/crw-dev/context/hallucinating.txt, url: "${vars.crw_url}/hallucinating.txt", checksum: "18d2e9f2d92775223a21268679617c2b"}
  - {dest: assets/crw-dev/context/harmony.txt, url: "${vars.crw_url}/harmony.txt", checksum: "a8d2f21a54200c935c2ab6060de6d810"}
  - {dest: assets/crw-dev/context/hilariously.txt, url: "${vars.crw_url}/hilariously.txt", checksum: "7db7c7850d8207871951af6561d83b15"}
  - {dest: assets/crw-dev/context/hilarity.txt, url: "${vars.crw_url}/hilarity.txt", checksum: "6cecc9c24509bdf92fd2923a72ba911f"}
  - {dest: assets/crw-dev/context/historically.txt, url: "${vars.crw_url}/historically.txt", checksum: "1be762ace4c81139c8b5eb8dec4b1861"}
  - {dest: assets/crw-dev/context/homoerotic.txt, url: "${vars.crw_url}/homoerotic.txt", checksum: "0195638609be6138909de26f75e3d19d"}
  - {dest: assets/crw-dev/context/homogeneous.txt, url: "${vars.crw_url}/homogeneous.txt", checksum: "b5cee6e5006223625a79882f607cecc6"}
  - {dest: assets/crw-dev/context/householders.txt, url: "${vars.crw_url}/householders.txt", checksum: "4e9d3de375b4eacd81d412238d5ec415"}
  - {dest: assets/crw-dev/context/hyperlink.txt, url: "${vars.crw_url}/hyperlink.txt", checksum: "5f4f7e3a175e9d41139c2780bdd6bb6d"}
  - {dest: assets/crw-dev/context/hyperlinks.txt, url: "${vars.crw_url}/hyperlinks.txt", checksum: "4ac539be112ef6e5e7750656b4a834dd"}
  - {dest: assets/crw-dev/context/hypermarket.txt, url: "${vars.crw_url}/hypermarket.txt", checksum: "b45349585657aab3a2e51cf05fb94db1"}
  - {dest: assets/crw-dev/context/hypermarkets.txt, url: "${vars.crw_url}/hypermarkets.txt", checksum: "73b56c6edffaadfa989d21cc3e016305"}
  - {dest: assets/crw-dev/context/hypersensitive.txt, url: "${vars.crw_url}/hypersensitive.txt", checksum: "ed2cad0946d2d4ac6373dff829692300"}
  - {dest: assets/crw-dev/context/immeasurable.txt, url: "${vars.crw_url}/immeasurable.txt", checksum: "c1a2ed9f851d88e625af6b5b6a9e66ad"}
  - {dest: assets/crw-dev/context/immobilization.txt, url: "${vars.crw_url}/immobilization.txt", checksum: "a05467bd059ef257f7b3c19d39526e03"}
  - {dest: assets/crw-dev/context/immobilizing.txt, url: "${vars.crw_url}/immobilizing.txt", checksum: "b034b06ca678f80c24eb02f8834bb986"}
  - {dest: assets/crw-dev/context/imperfection.txt, url: "${vars.crw_url}/imperfection.txt", checksum: "109a2b92cd1ed48f6cf0e5e60b795e7d"}
  - {dest: assets/crw-dev/context/impermanent.txt, url: "${vars.crw_url}/impermanent.txt", checksum: "ad318518c55c311656c9d55c41ef43b2"}
  - {dest: assets/crw-dev/context/improving.txt, url: "${vars.crw_url}/improving.txt", checksum: "4b06caa649cd8d20c6a4978874d8a7b1"}
  - {dest: assets/crw-dev/context/impulsion.txt, url: "${vars.crw_url}/impulsion.txt", checksum: "2af35d31503cbb60e27dfc6bb96dbf7a"}
  - {dest: assets/crw-dev/context/incontrovertible.txt, url: "${vars.crw_url}/incontrovertible.txt", checksum: "8b590c8ea1e8a2b4531b67deabb9cd87"}
  - {dest: assets/crw-dev/context/incorruptible.txt, url: "${vars.crw_url}/incorruptible.txt", checksum: "15ebb2840ba0b2cd24fdbff1dd11ad99"}
  - {dest: assets/crw-dev/context/increasing.txt, url: "${vars.crw_url}/increasing.txt", checksum: "c2f3440d7bb7078a681c8d7a745a8268"}
  - {dest: assets/crw-dev/context/incubate.txt, url: "${vars.crw_url}/incubate.txt", checksum: "1d4884f553feed6ce9082d127297d0ab"}
  - {dest: assets/crw-dev/context/independently.txt, url: "${vars.crw_url}/independently.txt", checksum: "a4c5a8b126f9233f92d16976d94ae671"}
  - {dest: assets/crw-dev/context/indifferently.txt, url: "${vars.crw_url}/indifferently.txt", checksum: "23f5f9310f2dc978b3235c240427210d"}
  - {dest: assets/crw-dev/context/inducement.txt, url: "${vars.crw_url}/inducement.txt", checksum: "93b178b390bc6155045e39ac83382bd8"}
  - {dest: assets/crw-dev/context/infeasible.txt, url: "${vars.crw_url}/infeasible.txt", checksum: "46d923822f9a4d4429ce248aff3d5ff8"}
  - {dest: assets/crw-dev/context/inflicted.txt, url: "${vars.crw_url}/inflicted.txt", checksum: "c95d19ace81e2af6c7fb9a9ac847eed0"}
  - {dest: assets/crw-dev/context/inheritances.txt, url: "${vars.crw_url}/inheritances.txt", checksum: "9659f80e27056af52aaafa944a5f637b"}
  - {dest: assets/crw-dev/context/inheritor.txt, url: "${vars.crw_url}/inheritor.txt", checksum: "2f4e09bdb8cc7838b1818e9f4f4aaa5f"}
  - {dest: assets/crw-dev/context/inoffensive.txt, url: "${vars.crw_url}/inoffensive.txt", checksum: "79cd20f9fa86006c2919ff4bd43f5938"}
  - {dest: assets/crw-dev/context/inquisitive.txt, url: "${vars.crw_url}/inquisitive.txt", checksum: "11af085fa65f102d52c389f85d7530ce"}
  - {dest: assets/crw-dev/context/inscribe.txt, url: "${vars.crw_url}/inscribe.txt", checksum: "5c74f9cdd45519d4afd842dd98efb251"}
  - {dest: assets/crw-dev/context/insecurities.txt, url: "${vars.crw_url}/insecurities.txt", checksum: "e2569bb57ed33e5e7c32866d2691ae21"}
  - {dest: assets/crw-dev/context/instrumentality.txt, url: "${vars.crw_url}/instrumentality.txt", checksum: "1f8a9f7130b0443efd4b6c11ac1543a7"}
  - {dest: assets/crw-dev/context/insubordinate.txt, url: "${vars.crw_url}/insubordinate.txt", checksum: "6c401520cbc61d476c957cf7978cac69"}
  - {dest: assets/crw-dev/context/intelligence.txt, url: "${vars.crw_url}/intelligence.txt", checksum: "53dafa41ffaab1cbba619dc18b30b4e7"}
  - {dest: assets/crw-dev/context/intentionality.txt, url: "${vars.crw_url}/intentionality.txt", checksum: "1fd40a4fba811c3d1e18bf17cf80b84b"}
  - {dest: assets/crw-dev/context/interchanging.txt, url: "${vars.crw_url}/interchanging.txt", checksum: "5cc606c12a1bb12a7944c016642cc7f3"}
  - {dest: assets/crw-dev/context/interconnectedness.txt, url: "${vars.crw_url}/interconnectedness.txt", checksum: "5e67604397c169b98abda2a5db8a2d3a"}
  - {dest: assets/crw-dev/context/interesting.txt, url: "${vars.crw_url}/interesting.txt", checksum: "becb1c77f5b33a38073716a56c4bbce1"}
  - {dest: assets/crw-dev/context/interjection.txt, url: "${vars.crw_url}/interjection.txt", checksum: "00eb4a383a6deb8717a80f2671488142"}
  - {dest: assets/crw-dev/context/interlace.txt, url: "${vars.crw_url}/interlace.txt", checksum: "55c7d6fd793831d7509147cabf28d057"}
  - {dest: assets/crw-dev/context/interlink.txt, url: "${vars.crw_url}/interlink.txt", checksum: "a203b680adafe9cabe1eb428339a58b7"}
  - {dest: assets/crw-dev/context/interpreted.txt, url: "${vars.crw_url}/interpreted.txt", checksum: "100770675edf1c523e9227d1a161601c"}
  - {dest: assets/crw-dev/context/intertwining.txt, url: "${vars.crw_url}/intertwining.txt", checksum: "3e56ddafc06284f4750aa36679e8d33c"}
  - {dest: assets/crw-dev/context/intramolecular.txt, url: "${vars.crw_url}/intramolecular.txt", checksum: "5c1ff5957a6078115c1ae2917bcf495e"}
  - {dest: assets/crw-dev/context/intramuscular.txt, url: "${vars.crw_url}/intramuscular.txt", checksum: "42144702c264f9dfed53666871845fbe"}
  - {dest: assets/crw-dev/context/intraspecific.txt, url: "${vars.crw_url}/intraspecific.txt", checksum: "0572f8229d3860af9af639e23871a962"}
  - {dest: assets/crw-dev/context/invariable.txt, url: "${vars.crw_url}/invariable.txt", checksum: "264b78d2f86c536545d09b10240df81a"}
  - {dest: assets/crw-dev/context/involvement.txt, url: "${vars.crw_url}/involvement.txt", checksum: "544a048f769e6de9f19a108d67d2642a"}
  - {dest: assets/crw-dev/context/irrationality.txt, url: "${vars.crw_url}/irrationality.txt", checksum: "3e2fcd1a1d8a5efcfd01f6d56df9983f"}
  - {dest: assets/crw-dev/context/irreverence.txt, url: "${vars.crw_url}/irreverence.txt", checksum: "e54bc0dc2dbfd045cda9e9593c8260de"}
  - {dest: assets/crw-dev/context/kazakhstani.txt, url: "${vars.crw_url}/kazakhstani.txt", checksum: "2e7219de0c18007e9a4db104fcd1c94b"}
  - {dest: assets/crw-dev/context/kidnapped.txt, url: "${vars.crw_url}/kidnapped.txt", checksum: "1ae51969f6b0a17afa3aea84230dd661"}
  - {dest: assets/crw-dev/context/languishing.txt, url: "${vars.crw_url}/languishing.txt", checksum: "679a9ed8c37e1b3f2b76d9c92d351afb"}
  - {dest: assets/crw-dev/context/leadership.txt, url: "${vars.crw_url}/leadership.txt", checksum: "f359825da2519fa872a7b8ec8ce81190"}
  - {dest: assets/crw-dev/context/lengthy.txt, url: "${vars.crw_url}/lengthy.txt", checksum: "233f6fb265cf55f88776f985fd0ced81"}
  - {dest: assets/crw-dev/context/libelous.txt, url: "${vars.crw_url}/libelous.txt", checksum: "9a9bd200351a811bea8bd6e3a8fea41b"}
  - {dest: assets/crw-dev/context/librarianship.txt, url: "${vars.crw_url}/librarianship.txt", checksum: "77f05341054ab7f32a405595fc93f97f"}
  - {dest: assets/crw-dev/context/loveable.txt, url: "${vars.crw_url}/loveable.txt", checksum: "e3adea30366fe41ae3ac8a3a74d68143"}
  - {dest: assets/crw-dev/context/loveless.txt, url: "${vars.crw_url}/loveless.txt", checksum: "28cc7200803d37d1c09239f31398d885"}
  - {dest: assets/crw-dev/context/lubricate.txt, url: "${vars.crw_url}/lubricate.txt", checksum: "48e7e28edd64419d3bdc23dce97e55bc"}
  - {dest: assets/crw-dev/context/malevolence.txt, url: "${vars.crw_url}/malevolence.txt", checksum: "8583c8ec9fb1b67056cc1b556e8a7a62"}
  - {dest: assets/crw-dev/context/malfeasance.txt, url: "${vars.crw_url}/malfeasance.txt", checksum: "8fa8516d3e22ef933cc937e737f65085"}
  - {dest: assets/crw-dev/context/management.txt, url: "${vars.crw_url}/management.txt", checksum: "8a51d916e9614e829096a3bbbe460bdb"}
  - {dest: assets/crw-dev/context/marginalize.txt, url: "${vars.crw_url}/marginalize.txt", checksum: "b94a4909dbe6c0793644c801bfbc358d"}
  - {dest: assets/crw-dev/context/membership.txt, url: "${vars.crw_url}/membership.txt", checksum: "41d3631579aec5cf337396ba3a2dcbec"}
  - {dest: assets/crw-dev/context/memorialize.txt, url: "${vars.crw_url}/memorialize.txt", checksum: "93eceacd9a35a848f3d45e529a7551a8"}
  - {dest: assets/crw-dev/context/methodically.txt, url: "${vars.crw_url}/methodically.txt", checksum: "1fab78c7991137f9b3d5306e16d2eba2"}
  - {dest: assets/crw-dev/context/microbiologist.txt, url: "${vars.crw_url}/microbiologist.txt", checksum: "e05a189f8d252b2d1aedd5dfe691c99e"}
  - {dest: assets/crw-dev/context/microcomputers.txt, url: "${vars.crw_url}/microcomputers.txt", checksum: "c774c5452f23d390064edcd4d324ccdc"}
  - {dest: assets/crw-dev/context/microfiche.txt, url: "${vars.crw_url}/microfiche.txt", checksum: "1bec5a012a8cd6fb9344a91eabd356bd"}
  - {dest: assets/crw-dev/context/microfossils.txt, url: "${vars.crw_url}/microfossils.txt", checksum: "a4fcb01c8791e39035ba7fe9fd548f65"}
  - {dest: assets/crw-dev/context/micrometer.txt, url: "${vars.crw_url}/micrometer.txt", checksum: "84504f305b0e0ca29b3f23d1d10582db"}
  - {dest: assets/crw-dev/context/microorganism.txt, url: "${vars.crw_url}/microorganism.txt", checksum: "ecb8ed20fa82447e07708eeeaa5771e0"}
  - {dest: assets/crw-dev/context/microseconds.txt, url: "${vars.crw_url}/microseconds.txt", checksum: "fc790ac08a79c932e56816b769086258"}
  - {dest: assets/crw-dev/context/monoculture.txt, url: "${vars.crw_url}/monoculture.txt", checksum: "999e9a434877212d16754d75be4af9d8"}
  - {dest: assets/crw-dev/context/monograms.txt, url: "${vars.crw_url}/monograms.txt", checksum: "844a186ae99854a18d066b28ecea1b50"}
  - {dest: assets/crw-dev/context/monoplanes.txt, url: "${vars.crw_url}/monoplanes.txt", checksum: "9b41b8363ea8b92a78a7b8440bc9c6d5"}
  - {dest: assets/crw-dev/context/monopolist.txt, url: "${vars.crw_url}/monopolist.txt", checksum: "ccc09afc86c4229f9e6a53f6c9b87abc"}
  - {dest: assets/crw-dev/context/monotony.txt, url: "${vars.crw_url}/monotony.txt", checksum: "5d87d64c99b6e85d499406b626c756c6"}
  - {dest: assets/crw-dev/context/monotype.txt, url: "${vars.crw_url}/monotype.txt", checksum: "bdcba0673d10a6b2e8598763c41c0bcd"}
  - {dest: assets/crw-dev/context/moralist.txt, url: "${vars.crw_url}/moralist.txt", checksum: "c58d268be392b53cec72664b106a6426"}
  - {dest: assets/crw-dev/context/mushroomed.txt, url: "${vars.crw_url}/mushroomed.txt", checksum: "67475fdf4d46a85af7bf26f71758af4e"}
  - {dest: assets/crw-dev/context/nakedness.txt, url: "${vars.crw_url}/nakedness.txt", checksum: "52aabda81d11011775c0ea8cd04dd1a3"}
  - {dest: assets/crw-dev/context/nonnative.txt, url: "${vars.crw_url}/nonnative.txt", checksum: "e39c87cd1502545e4a98060a0473ce0a"}
  - {dest: assets/crw-dev/context/nonstandard.txt, url: "${vars.crw_url}/nonstandard.txt", checksum: "dea070682e98e1444629fc8de5289303"}
  - {dest: assets/crw-dev/context/objector.txt, url: "${vars.crw_url}/objector.txt", checksum: "0ea4eb5829a9685e56df12d2ef6f1930"}
  - {dest: assets/crw-dev/context/observed.txt, url: "${vars.crw_url}/observed.txt", checksum: "9c3d3d85f7eac83d1480cc0b3f071222"}
  - {dest: assets/crw-dev/context/omnipotence.txt, url: "${vars.crw_url}/omnipotence.txt", checksum: "ba3bdfdb870e7dd08cd86f2f61a7c2e7"}
  - {dest: assets/crw-dev/context/omniscience.txt, url: "${vars.crw_url}/omniscience.txt", checksum: "c9ddc10b772e8046451ed92bb9b6b90a"}
  - {dest: assets/crw-dev/context/painkillers.txt, url: "${vars.crw_url}/painkillers.txt", checksum: "de2bd66f228fa081cdc437fe7a05cbc5"}
  - {dest: assets/crw-dev/context/partnership.txt, url: "${vars.crw_url}/partnership.txt", checksum: "a8f6b640c0472d486151dacdc2c93d00"}
  - {dest: assets/crw-dev/context/pathfinders.txt, url: "${vars.crw_url}/pathfinders.txt", checksum: "6af34027d7827b79e92bb5e6034e29b8"}
  - {dest: assets/crw-dev/context/perfective.txt, url: "${vars.crw_url}/perfective.txt", checksum: "1e21adea1cae3b188ba8d33c33f901cb"}
  - {dest: assets/crw-dev/context/performance.txt, url: "${vars.crw_url}/performance.txt", checksum: "30361db6944c67e0c2f8fe133816d7cb"}
  - {dest: assets/crw-dev/context/performances.txt, url: "${vars.crw_url}/performances.txt", checksum: "e3802a63deb79f0e2ba716feecb956fd"}
  - {dest: assets/crw-dev/context/performing.txt, url: "${vars.crw_url}/performing.txt", checksum: "980a6a69f760e2dea64b02dba5794bc4"}
  - {dest: assets/crw-dev/context/personify.txt, url: "${vars.crw_url}/personify.txt", checksum: "1e4d5d1ff7353a5276d756f07accee21"}
  - {dest: assets/crw-dev/context/personifying.txt, url: "${vars.crw_url}/personifying.txt", checksum: "36d84bd3a7a9650aced5cbe571b514d5"}
  - {dest: assets/crw-dev/context/persuasions.txt, url: "${vars.crw_url}/persuasions.txt", checksum: "bed91ffcd0ae646625e0b7b51639171a"}
  - {dest: assets/crw-dev/context/photographer.txt, url: "${vars.crw_url}/photographer.txt", checksum: "dc1ad95a6625e572432d8a497907704a"}
  - {dest: assets/crw-dev/context/physically.txt, url: "${vars.crw_url}/physically.txt", checksum: "d1321f06b9c396a5941d8464cbaae77d"}
  - {dest: assets/crw-dev/context/planners.txt, url: "${vars.crw_url}/planners.txt", checksum: "10ad17f659dd4ecf0caef6c9709b640b"}
  - {dest: assets/crw-dev/context/portrayer.txt, url: "${vars.crw_url}/portrayer.txt", checksum: "9cf7819ce77a6d962128cabce2163f00"}
  - {dest: assets/crw-dev/context/postcodes.txt, url: "${vars.crw_url}/postcodes.txt", checksum: "1a2014a25ceb3376d82a11e0f35124fa"}
  - {dest: assets/crw-dev/context/postmark.txt, url: "${vars.crw_url}/postmark.txt", checksum: "8eeaf71789c4b714e05598f32a9e7671"}
  - {dest: assets/crw-dev/context/postmarks.txt, url: "${vars.crw_url}/postmarks.txt", checksum: "60e9e176102dae7ac224729dc5d72c3a"}
  - {dest: assets/crw-dev/context/postmodernist.txt, url: "${vars.crw_url}/postmodernist.txt", checksum: "d6f322d5c257c282c59b992013aca588"}
  - {dest: assets/crw-dev/context/pottery.txt, url: "${vars.crw_url}/pottery.txt", checksum: "8ab9946ea8f1cd0fd8887c21c89e5a19"}
  - {dest: assets/crw-dev/context/prayerful.txt, url: "${vars.crw_url}/prayerful.txt", checksum: "7e650fd2e9938c13dc983336ab19534c"}
  - {dest: assets/crw-dev/context/preaching.txt, url: "${vars.crw_url}/preaching.txt", checksum: "5f845fb455353144c54be06d9ade1975"}
  - {dest: assets/crw-dev/context/preconceptions.txt, url: "${vars.crw_url}/preconceptions.txt", checksum: "200248020a075425306ae5e284dc4c1a"}
  - {dest: assets/crw-dev/context/prehistorical.txt, url: "${vars.crw_url}/prehistorical.txt", checksum: "33bda2a95d97b6cdde6b30f0fbbc5ba6"}
  - {dest: assets/crw-dev/context/preschoolers.txt, url: "${vars.crw_url}/preschoolers.txt", checksum: "46a80213c00f0d5aea9492d8b75f4e54"}
  - {dest: assets/crw-dev/context/presenting.txt, url: "${vars.crw_url}/presenting.txt", checksum: "a698e9817e5857206166f17f370af396"}
  - {dest: assets/crw-dev/context/preservers.txt, url: "${vars.crw_url}/preservers.txt", checksum: "43a624c714975b813e47dc3dbce8b437"}
  - {dest: assets/crw-dev/context/presuppose.txt, url: "${vars.crw_url}/presuppose.txt", checksum: "adbeff01357c1b42cb6fc2fcc4d795ab"}
  - {dest: assets/crw-dev/context/princedom.txt, url: "${vars.crw_url}/princedom.txt", checksum: "772e127bb8de03331a5533136a5782b5"}
  - {dest: assets/crw-dev/context/prisoners.txt, url: "${vars.crw_url}/prisoners.txt", checksum: "d48deacfef4c47efca88816dd779367f"}
  - {dest: assets/crw-dev/context/procreation.txt, url: "${vars.crw_url}/procreation.txt", checksum: "5eab6e71d1d0acc5de88caa5e04181e1"}
  - {dest: assets/crw-dev/context/procurators.txt, url: "${vars.crw_url}/procurators.txt", checksum: "8bb25c164ea9d4c1b599ef080578ae80"}
  - {dest: assets/crw-dev/context/producing.txt, url: "${vars.crw_url}/producing.txt", checksum: "09adcbbbae3f2775e19c492c8ff36804"}
  - {dest: assets/crw-dev/context/prolapse.txt, url: "${vars.crw_url}/prolapse.txt", checksum: "821c1cf5f412a8b001b537c2ad618b97"}
  - {dest: assets/crw-dev/context/prospector.txt, url: "${vars.crw_url}/prospector.txt", checksum: "98d8993ef4f32256fdb84e718ef2406b"}
  - {dest: assets/crw-dev/context/prostatic.txt, url: "${vars.crw_url}/prostatic.txt", checksum: "d260ebb0b12231d365022b54a8fa5351"}
  - {dest: assets/crw-dev/context/protrusion.txt, url: "${vars.crw_url}/protrusion.txt", checksum: "8be9c05ecfd2ca0e7ac67206897c9f07"}
  - {dest: assets/crw-dev/context/publicise.txt, url: "${vars.crw_url}/publicise.txt", checksum: "153104580d669af45ff2ab56da8f6d24"}
  - {dest: assets/crw-dev/context/punctuate.txt, url: "${vars.crw_url}/punctuate.txt", checksum: "ea332fa8915ef90eb53e8041286e6327"}
  - {dest: assets/crw-dev/context/ravenous.txt, url: "${vars.crw_url}/ravenous.txt", checksum: "c0462e8d9ade2ea0c7337349b540e398"}
  - {dest: assets/crw-dev/context/rearrangements.txt, url: "${vars.crw_url}/rearrangements.txt", checksum: "93c24bab1227de1a2be95acb5b5ef337"}
  - {dest: assets/crw-dev/context/reasonable.txt, url: "${vars.crw_url}/reasonable.txt", checksum: "3c0529318ea99468d2182b502fa998ec"}
  - {dest: assets/crw-dev/context/reassess.txt, url: "${vars.crw_url}/reassess.txt", checksum: "8bb16172cb71ee8452a879db1bfe34e9"}
  - {dest: assets/crw-dev/context/reburial.txt, url: "${vars.crw_url}/reburial.txt", checksum: "1ce8552ef27e33d77e667e0e5b50c39c"}
  - {dest: assets/crw-dev/context/recitalist.txt, url: "${vars.crw_url}/recitalist.txt", checksum: "8107314b4c2c6f932e29c93d5e2782a3"}
  - {dest: assets/crw-dev/context/reconstructs.txt, url: "${vars.crw_url}/reconstructs.txt", checksum: "ba05adbded1d4e9c67da36078f134a5f"}
  - {dest: assets/crw-dev/context/reduced.txt, url: "${vars.crw_url}/reduced.txt", checksum: "1a88a3954bccebc842d28d6faaaefe7d"}
  - {dest: assets/crw-dev/context/reenact.txt, url: "${vars.crw_url}/reenact.txt", checksum: "a67a384081118e0925d3a0a7598ac90e"}
  - {dest: assets/crw-dev/context/reformism.txt, url: "${vars.crw_url}/reformism.txt", checksum: "2d291261c86860c9a48cd8446b59f823"}
  - {dest: assets/crw-dev/context/refurbishments.txt, url: "${vars.crw_url}/refurbishments.txt", checksum: "5fbfff6cf3415f24ad9ad11c3810b752"}
  - {dest: assets/crw-dev/context/regained.txt, url: "${vars.crw_url}/regained.txt", checksum: "22f8b5ab52f98b709803afd60834bcc0"}
  - {dest: assets/crw-dev/context/regretful.txt, url: "${vars.crw_url}/regretful.txt", checksum: "c7ad3f4c963c7576d6469f2d598e5321"}
  - {dest: assets/crw-dev/context/remainder.txt, url: "${vars.crw_url}/remainder.txt", checksum: "df8706dcf5bbae9c531a70d3f36c284a"}
  - {dest: assets/crw-dev/context/remarkable.txt, url: "${vars.crw_url}/remarkable.txt", checksum: "23a853db95cf4b1edbf924798e43a143"}
  - {dest: assets/crw-dev/context/rematches.txt, url: "${vars.crw_url}/rematches.txt", checksum: "3cccd9f03fe42a619597c6ae84b974bf"}
  - {dest: assets/crw-dev/context/remounted.txt, url: "${vars.crw_url}/remounted.txt", checksum: "9790c368267b135038b9751bca1f55c7"}
  - {dest: assets/crw-dev/context/replacements.txt, url: "${vars.crw_url}/replacements.txt", checksum: "c87a2faffcc5719e4aa3d5cc9f90bff1"}
  - {dest: assets/crw-dev/context/replaces.txt, url: "${vars.crw_url}/replaces.txt", checksum: "9ce54a00d8b2adffdd109451735f8fc1"}
  - {dest: assets/crw-dev/context/repositioned.txt, url: "${vars.crw_url}/repositioned.txt", checksum: "02b1b1eac582b089550510c772afc24b"}
  - {dest: assets/crw-dev/context/reprehensible.txt, url: "${vars.crw_url}/reprehensible.txt", checksum: "101a09a9d2ff0b9fdfe659d3fc6ba3e7"}
  - {dest: assets/crw-dev/context/repressing.txt, url: "${vars.crw_url}/repressing.txt", checksum: "32f63321e771db5b0d5f2aadbfe9621c"}
  - {dest: assets/crw-dev/context/reproduce.txt, url: "${vars.crw_url}/reproduce.txt", checksum: "e6417101cc71f37ce494631e09df9a16"}
  - {dest: assets/crw-dev/context/requirement.txt, url: "${vars.crw_url}/requirement.txt", checksum: "4fde2ae1f963aaf40b8fd66b3a13415c"}
  - {dest: assets/crw-dev/context/residing.txt, url: "${vars.crw_url}/residing.txt", checksum: "5a3b1144fdd8bd806d37406f8e610bfc"}
  - {dest: assets/crw-dev/context/resistor.txt, url: "${vars.crw_url}/resistor.txt", checksum: "43837510af7b3df2f7c21a8aa1a6e4ef"}
  - {dest: assets/crw-dev/context/respectively.txt, url: "${vars.crw_url}/respectively.txt", checksum: "a773841056e869161917be83315784b1"}
  - {dest: assets/crw-dev/context/retarding.txt, url: "${vars.crw_url}/retarding.txt", checksum: "05c8592b3e6283b93c8162f5892ef2af"}
  - {dest: assets/crw-dev/context/retrace.txt, url: "${vars.crw_url}/retrace.txt", checksum: "7353f5d152f37e22c4a9c379dba30312"}
  - {dest: assets/crw-dev/context/retraced.txt, url: "${vars.crw_url}/retraced.txt", checksum: "a621f04d025b561ae2941eda3a180c95"}
  - {dest: assets/crw-dev/context/roadless.txt, url: "${vars.crw_url}/roadless.txt", checksum: "402b93c70fae2db2d666a162180a99e6"}
  - {dest: assets/crw-dev/context/romanic.txt, url: "${vars.crw_url}/romanic.txt", checksum: "648c2b826d3057bc457449f814ac63d3"}
  - {dest: assets/crw-dev/context/roosters.txt, url: "${vars.crw_url}/roosters.txt", checksum: "4a7e70dc09b73227300d671cb2f50e91"}
  - {dest: assets/crw-dev/context/sailings.txt, url: "${vars.crw_url}/sailings.txt", checksum: "bc7c3892406718965220e60ef905c78d"}
  - {dest: assets/crw-dev/context/scattered.txt, url: "${vars.crw_url}/scattered.txt", checksum: "c1c7bad76017c1916b30a1c9447e6f9c"}
  - {dest: assets/crw-dev/context/scheduled.txt, url: "${vars.crw_url}/scheduled.txt", checksum: "5a4263e4dae6afbefe05376348b996be"}
  - {dest: assets/crw-dev/context/schnauzer.txt, url: "${vars.crw_url}/schnauzer.txt", checksum: "84f910e4698d2cebcb246b8a9fc75136"}
  - {dest: assets/crw-dev/context/scholarship.txt, url: "${vars.crw_url}/scholarship.txt", checksum: "900bcef9877a61db943be75cefa87bb1"}
  - {dest: assets/crw-dev/context/scornful.txt, url: "${vars.crw_url}/scornful.txt", checksum: "c6f62dbe2a574baf11b0fb447b61c67e"}
  - {dest: assets/crw-dev/context/secularist.txt, url: "${vars.crw_url}/secularist.txt", checksum: "5968468054aa9585684bbc82b8cfb1c3"}
  - {dest: assets/crw-dev/context/sessions.txt, url: "${vars.crw_url}/sessions.txt", checksum: "769b837b0934042a378813504104e2b1"}
  - {dest: assets/crw-dev/context/shepherded.txt, url: "${vars.crw_url}/shepherded.txt", checksum: "f389075ed5326ca0869446a64c5ad75e"}
  - {dest: assets/crw-dev/context/shrieks.txt, url: "${vars.crw_url}/shrieks.txt", checksum: "0679d23472faae69d07a6001439a8b8c"}
  - {dest: assets/crw-dev/context/skateboarders.txt, url: "${vars.crw_url}/skateboarders.txt", checksum: "2bdbd02d1d8f1ca7d512ffc39718efde"}
  - {dest: assets/crw-dev/context/skidding.txt, url: "${vars.crw_url}/skidding.txt", checksum: "8237b45efddbfd32fca9977e0a938373"}
  - {dest: assets/crw-dev/context/slanderous.txt, url: "${vars.crw_url}/slanderous.txt", checksum: "52683b9eef9d8e06f2ccaa14048757e8"}
  - {dest: assets/crw-dev/context/smallish.txt, url: "${vars.crw_url}/smallish.txt", checksum: "d90ec7499e73486110d8f98caf7eff99"}
  - {dest: assets/crw-dev/context/socialise.txt, url: "${vars.crw_url}/socialise.txt", checksum: "65f88013388a39dfce5ae84b6a83d0c3"}
  - {dest: assets/crw-dev/context/socialites.txt, url: "${vars.crw_url}/socialites.txt", checksum: "058125c6c52b59461bf5fb1ee1fcc3a1"}
  - {dest: assets/crw-dev/context/sorrowful.txt, url: "${vars.crw_url}/sorrowful.txt", checksum: "79fa9ac94bcdcd8db75e04b6626cdc2f"}
  - {dest: assets/crw-dev/context/specialism.txt, url: "${vars.crw_url}/specialism.txt", checksum: "a4bc479aaa9c69fc6a59d1c644dce558"}
  - {dest: assets/crw-dev/context/sponsorship.txt, url: "${vars.crw_url}/sponsorship.txt", checksum: "19a6f78e03030ceddcaebbf1937bd96e"}
  - {dest: assets/crw-dev/context/sprouting.txt, url: "${vars.crw_url}/sprouting.txt", checksum: "a868abe4dff04e3110ce780cff2e364b"}
  - {dest: assets/crw-dev/context/standardise.txt, url: "${vars.crw_url}/standardise.txt", checksum: "1fb8a56cae15b2cef349bef6f329387b"}
  - {dest: assets/crw-dev/context/strengthened.txt, url: "${vars.crw_url}/strengthened.txt", checksum: "6d47afaa1bbfcf4bb7a49e9ef8e6b099"}
  - {dest: assets/crw-dev/context/stroked.txt, url: "${vars.crw_url}/stroked.txt", checksum: "6d4ae5ede54472d3d267078ca3bb4f3c"}
  - {dest: assets/crw-dev/context/subarctic.txt, url: "${vars.crw_url}/subarctic.txt", checksum: "1a72c9a9bc81b8f0550f4fef71ead16b"}
  - {dest: assets/crw-dev/context/subdivided.txt, url: "${vars.crw_url}/subdivided.txt", checksum: "27bffc5ea11011ec85f2327f8506770e"}
  - {dest: assets/crw-dev/context/subdividing.txt, url: "${vars.crw_url}/subdividing.txt", checksum: "3b5719a5a52be61457475c6b2cd1a7ad"}
  - {dest: assets/crw-dev/context/submerging.txt, url: "${vars.crw_url}/submerging.txt", checksum: "a1b51f9515e29e035dd12d0632358d76"}
  - {dest: assets/crw-dev/context/subroutines.txt, url: "${vars.crw_url}/subroutines.txt", checksum: "a46da7032bc96089cf9aaafff8bdfcca"}
  - {dest: assets/crw-dev/context/subspecies.txt, url: "${vars.crw_url}/subspecies.txt", checksum: "92e6fad7d2c0f3cd00b8bf3de23d87fb"}
  - {dest: assets/crw-dev/context/sufficed.txt, url: "${vars.crw_url}/sufficed.txt", checksum: "a1bfb715a7175552a1d1166f48ce9002"}
  - {dest: assets/crw-dev/context/supporters.txt, url: "${vars.crw_url}/supporters.txt", checksum: "883274392bae4ed5c096a2e3c3dc9c5f"}
  - {dest: assets/crw-dev/context/supposed.txt, url: "${vars.crw_url}/supposed.txt", checksum: "69ac5816352e62efa850584c049d8e82"}
  - {dest: assets/crw-dev/context/survivalist.txt, url: "${vars.crw_url}/survivalist.txt", checksum: "ee8eb597305791fc0628b0c699a50a97"}
  - {dest: assets/crw-dev/context/susceptible.txt, url: "${vars.crw_url}/susceptible.txt", checksum: "1437161382dc85ce6878876bbe362450"}
  - {dest: assets/crw-dev/context/suspenseful.txt, url: "${vars.crw_url}/suspenseful.txt", checksum: "cf97bf7dee330445b1a0e3f070d515fd"}
  - {dest: assets/crw-dev/context/sustainable.txt, url: "${vars.crw_url}/sustainable.txt", checksum: "b766af8192b6dde1e030c777ded3029c"}
  - {dest: assets/crw-dev/context/synchronic.txt, url: "${vars.crw_url}/synchronic.txt", checksum: "f60c714af1ef286f4ca4e555330509dd"}
  - {dest: assets/crw-dev/context/technology.txt, url: "${vars.crw_url}/technology.txt", checksum: "4ede328f5f0f0e0d166c4b26c1bdea7f"}
  - {dest: assets/crw-dev/context/terrorize.txt, url: "${vars.crw_url}/terrorize.txt", checksum: "cf7c61ef0b36ec4b477a339005d4751d"}
  - {dest: assets/crw-dev/context/thoughtless.txt, url: "${vars.crw_url}/thoughtless.txt", checksum: "594aa6042e90d33a9a6254e314df0bea"}
  - {dest: assets/crw-dev/context/tidings.txt, url: "${vars.crw_url}/tidings.txt", checksum: "01389e0b817928324b9bb4b48bd883ea"}
  - {dest: assets/crw-dev/context/topically.txt, url: "${vars.crw_url}/topically.txt", checksum: "c9222c7589eaccbc68d6f5bb177591ed"}
  - {dest: assets/crw-dev/context/traitorous.txt, url: "${vars.crw_url}/traitorous.txt", checksum: "7355969fb8ce467e9b3748c79ff9c9eb"}
  - {dest: assets/crw-dev/context/transact.txt, url: "${vars.crw_url}/transact.txt", checksum: "1b6fd50e769a4914b31024ef4b2d75f2"}
  - {dest: assets/crw-dev/context/transmissible.txt, url: "${vars.crw_url}/transmissible.txt", checksum: "6e005363d899fba72e22c855f89c7670"}
  - {dest: assets/crw-dev/context/transmitter.txt, url: "${vars.crw_url}/transmitter.txt", checksum: "439243bc27bba035ed44f8c8386cdc9a"}
  - {dest: assets/crw-dev/context/transmuted.txt, url: "${vars.crw_url}/transmuted.txt", checksum: "560f7ee737ea218c21f1569c6a6e25a9"}
  - {dest: assets/crw-dev/context/transverse.txt, url: "${vars.crw_url}/transverse.txt", checksum: "403b5cf597ccb2722a10434048d85483"}
  - {dest: assets/crw-dev/context/trichloride.txt, url: "${vars.crw_url}/trichloride.txt", checksum: "a9ce0ec196c349ccef840dd341ab6b4a"}
  - {dest: assets/crw-dev/context/trilateral.txt, url: "${vars.crw_url}/trilateral.txt", checksum: "eab8447d0924204dfff118d076bb9ec5"}
  - {dest: assets/crw-dev/context/trilogies.txt, url: "${vars.crw_url}/trilogies.txt", checksum: "bf5d80ec6a490b5095dffa90cf7df207"}
  - {dest: assets/crw-dev/context/trioxide.txt, url: "${vars.crw_url}/trioxide.txt", checksum: "7048a22af624c239f7f9d064b9dc97ca"}
  - {dest: assets/crw-dev/context/tripods.txt, url: "${vars.crw_url}/tripods.txt", checksum: "3d7fb161e4faa7f364f9eb59af3c6a5f"}
  - {dest: assets/crw-dev/context/tunneled.txt, url: "${vars.crw_url}/tunneled.txt", checksum: "eb493d9445dca9a6274702794f201596"}
  - {dest: assets/crw-dev/context/uncomfortable.txt, url: "${vars.crw_url}/uncomfortable.txt", checksum: "d9ae7af207a0d9f6d8f7c2942f23d5f6"}
  - {dest: assets/crw-dev/context/unconsolidated.txt, url: "${vars.crw_url}/unconsolidated.txt", checksum: "15708b40c2295416199535d09f0b5d03"}
  - {dest: assets/crw-dev/context/unconvincing.txt, url: "${vars.crw_url}/unconvincing.txt", checksum: "da8d95a9ed2a4ed394ce673aa178d418"}
  - {dest: assets/crw-dev/context/undefended.txt, url: "${vars.crw_url}/undefended.txt", checksum: "17e04551af4f9698573669a179a63e99"}
  - {dest: assets/crw-dev/context/undetectable.txt, url: "${vars.crw_url}/undetectable.txt", checksum: "288ffc7937f16d1ca5d9536890136e73"}
  - {dest: assets/crw-dev/context/unheralded.txt, url: "${vars.crw_url}/unheralded.txt", checksum: "e9983e4f5495d9b13e0e3a83516c5f07"}
  - {dest: assets/crw-dev/context/unicycle.txt, url: "${vars.crw_url}/unicycle.txt", checksum: "c1ced23ce1654812020afb25de765337"}
  - {dest: assets/crw-dev/context/uninhibited.txt, url: "${vars.crw_url}/uninhibited.txt", checksum: "4eb660add266b3e66a7a59492aabf156"}
  - {dest: assets/crw-dev/context/unknowing.txt, url: "${vars.crw_url}/unknowing.txt", checksum: "70db649871f6d6bfd27ee8a1dd2cb2a6"}
  - {dest: assets/crw-dev/context/unmanned.txt, url: "${vars.crw_url}/unmanned.txt", checksum: "c883eb312bace0f9fbb328ef37d77bf1"}
  - {dest: assets/crw-dev/context/unmarried.txt, url: "${vars.crw_url}/unmarried.txt", checksum: "aff183645696d31d18b5984e8f752cf6"}
  - {dest: assets/crw-dev/context/unmolested.txt, url: "${vars.crw_url}/unmolested.txt", checksum: "737746248445071e8b21d9bc32e5acfe"}
  - {dest: assets/crw-dev/context/unquestioned.txt, url: "${vars.crw_url}/unquestioned.txt", checksum: "011eb6ad7eb0aff77a4ba9eb4d5a6003"}
  - {dest: assets/crw-dev/context/valorous.txt, url: "${vars.crw_url}/valorous.txt", checksum: "d96439eadc1c789eb3df84b08709b880"}
  - {dest: assets/crw-dev/context/vicarious.txt, url: "${vars.crw_url}/vicarious.txt", checksum: "aa98a6aadc57be200bd37cdd878c2808"}
  - {dest: assets/crw-dev/context/virility.txt, url: "${vars.crw_url}/virility.txt", checksum: "ccd1bab03c83b05d1b917d17b15ff89a"}
  - {dest: assets/crw-dev/context/voraciously.txt, url: "${vars.crw_url}/voraciously.txt", checksum: "5d268a3a46cd9d32b2f24be064f00cea"}
  - {dest: assets/crw-dev/context/washers.txt, url: "${vars.crw_url}/washers.txt", checksum: "27e6c7d68320e58b3c14f684f4403532"}
  - {dest: assets/crw-dev/context/wealthy.txt, url: "${vars.crw_url}/wealthy.txt", checksum: "cc5395b969e66ce1dbf91f8706e513b9"}
  - {dest: assets/crw-dev/context/wilderness.txt, url: "${vars.crw_url}/wilderness.txt", checksum: "6e3ce0147976d48725efdca6fe13300f"}
  - {dest: assets/crw-dev/context/wingless.txt, url: "${vars.crw_url}/wingless.txt", checksum: "cb27a91156564d97a6ebd76caaba08af"}
  - {dest: assets/crw-dev/context/winking.txt, url: "${vars.crw_url}/winking.txt", checksum: "ff24daeb811698940e4ba33bd31bf743"}
  - {dest: assets/crw-dev/context/wordless.txt, url: "${vars.crw_url}/wordless.txt", checksum: "efefac599e8126275ad4a9f10ca13d72"}
  - {dest: assets/crw-dev/context/worsens.txt, url: "${vars.crw_url}/worsens.txt", checksum: "74a75c40c77d132430cb43b0f7548d52"}
  - {dest: assets/crw-dev/context/wrathful.txt, url: "${vars.crw_url}/wrathful.txt", checksum: "209af5c66a6cd9d1d1032dcd354aabfd"}
  - {dest: assets/crw-dev/context/yodeling.txt, url: "${vars.crw_url}/yodeling.txt", checksum: "ad40f8e8403f79f3618e13e714bcd4be"}
